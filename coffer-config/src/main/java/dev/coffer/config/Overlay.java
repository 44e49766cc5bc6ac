package dev.coffer.config;

import dev.coffer.config.Copier.Member;
import dev.coffer.config.Copier.Plan;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what {@link Config#overlaidWith} gives. */
final class Overlay {
    private final @Nullable String identifyingKey;

    private Overlay(@Nullable String identifyingKey) {
        this.identifyingKey = identifyingKey;
    }

    static Position of(Position base, Position over, @Nullable String identifyingKey) {
        if (base.kind() != over.kind()) {
            throw new IllegalArgumentException(
                    "a node of the kind "
                            + over.kind()
                            + " cannot be laid over one of the kind "
                            + base.kind()
                            + ": a mod must have the shape of the data that it changes");
        }
        Plan plan = new Overlay(identifyingKey).planFor(base, over);
        return base.forest.addingNames(() -> Copier.newTree(base.forest, plan));
    }

    private Plan planFor(@Nullable Position below, Position over) {
        NodeKind kind = over.kind();
        Position base = below != null && below.kind() == kind ? below : null;
        boolean merges =
                switch (kind) {
                    // Even with nothing below, an object's nulls must go.
                    case OBJECT -> base != null || holdsNull(over);
                    case TAG -> base != null;
                    case ARRAY -> base != null && identifiesEachElement(over);
                    case SCALAR -> false;
                };
        return merges ? new Plan(kind, null, () -> merged(base, over)) : Plan.copyOf(over);
    }

    private Stream<Member> merged(@Nullable Position base, Position over) {
        Map<String, Member> members = base == null ? new LinkedHashMap<>() : byIdentity(base);
        byIdentity(over).forEach((identity, member) -> lay(member, identity, members));
        return members.values().stream();
    }

    private void lay(Member member, String identity, Map<String, Member> members) {
        byte[] code = member.code();
        Position child = nodeOf(member);
        if (child != null) {
            Plan plan = planFor(nodeOf(members.get(identity)), child);
            members.put(identity, new Member(member.name(), null, plan));
        } else if (code != null && Codes.isNull(code, 0, code.length)) {
            members.remove(identity);
        } else {
            members.put(identity, member);
        }
    }

    /** Two members match if they have the same description, and as many such before them. */
    private Map<String, Member> byIdentity(Position node) {
        Map<String, Member> members = new LinkedHashMap<>();
        Map<String, Integer> seen = new HashMap<>();
        boolean isObject = node.kind() == NodeKind.OBJECT;
        Copier.membersOf(node)
                .forEach(
                        member -> {
                            String description = isObject ? member.name() : describe(member);
                            int rank = seen.merge(description, 1, Integer::sum);
                            members.put(rank + " " + description, member);
                        });
        return members;
    }

    private String describe(Member member) {
        Position child = nodeOf(member);
        String name = member.name().length() + " " + member.name();
        if (child == null) {
            return name;
        }
        String id = idOf(child);
        return name + (id == null ? " child" : " child with " + id);
    }

    /** Replacing the whole array because one element lacks the key would lose the others. */
    private boolean identifiesEachElement(Position array) {
        int[] unidentified =
                IntStream.range(0, array.childCount())
                        .filter(index -> idOf(array.child(index)) == null)
                        .toArray();
        if (unidentified.length > 0 && unidentified.length < array.childCount()) {
            throw JsonRules.refusal(
                    new Config(array.child(unidentified[0])),
                    "of the mod has no " + identifyingKey + ", though other elements there do");
        }
        return unidentified.length < array.childCount();
    }

    /** Nulls in arrays are data, and do not count. */
    private static boolean holdsNull(Position object) {
        ArrayDeque<Position> waiting = new ArrayDeque<>(List.of(object));
        while (!waiting.isEmpty()) {
            Position at = waiting.pop();
            at.check();
            for (int member : at.members(false)) {
                if (member >= 0 && at.forest.values.isNull(at.imageOrNull(), at.valueAt(member))) {
                    return true;
                }
                if (member < 0 && at.child(~member).kind() == NodeKind.OBJECT) {
                    waiting.push(at.child(~member));
                }
            }
        }
        return false;
    }

    private @Nullable String idOf(Position node) {
        int key = identifyingKey == null ? -1 : node.forest.names.idOf(identifyingKey);
        int value = key < 0 || node.kind() == NodeKind.SCALAR ? -1 : node.find(key);
        return value < 0 ? null : node.forest.values.text(node.imageOrNull(), value);
    }

    private static @Nullable Position nodeOf(@Nullable Member member) {
        Plan plan = member == null ? null : member.plan();
        return plan == null ? null : plan.original();
    }
}
