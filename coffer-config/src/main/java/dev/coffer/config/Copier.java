package dev.coffer.config;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a tree from parts of others, of any store. It does not recurse, so depth does not matter.
 */
final class Copier {
    private Copier() {}

    /**
     * What a node is to hold.
     *
     * @param original the node that it is a plain copy of, if it is one
     */
    record Plan(NodeKind kind, @Nullable Position original, Supplier<Stream<Member>> members) {
        static Plan copyOf(Position source) {
            return new Plan(source.kind(), source, () -> membersOf(source));
        }
    }

    /** An attribute, which has a code, or else a child, which has a plan. */
    @SuppressWarnings("ArrayRecordComponent") // Members are never compared.
    record Member(String name, byte @Nullable [] code, @Nullable Plan plan) {}

    /** The caller must be {@linkplain Forest#addingNames adding names}. */
    static Position newTree(Forest forest, Plan top) {
        try (ConfigBuilder builder = new ConfigBuilder(forest, top.kind)) {
            ArrayDeque<Iterator<Member>> path = new ArrayDeque<>();
            path.push(top.members.get().iterator());
            while (true) {
                Iterator<Member> members = path.getFirst();
                if (!members.hasNext()) {
                    path.pop();
                    if (path.isEmpty()) {
                        return builder.finish().position;
                    }
                    builder.closeChild();
                    continue;
                }
                Member member = members.next();
                int name = forest.names.keep(Names.encode(member.name, true));
                Plan plan = member.plan;
                if (member.code != null) {
                    builder.put(name, member.code, member.code.length);
                } else if (plan != null
                        && (plan.original == null || !builder.share(name, plan.original))) {
                    builder.open(name, plan.kind);
                    path.push(plan.members.get().iterator());
                }
            }
        }
    }

    /** Reads the attributes at once, since building may make this very node step down. */
    static Stream<Member> membersOf(Position node) {
        node.check();
        Names names = node.forest.names;
        List<Member> attributes =
                IntStream.range(0, node.attributeCount())
                        .mapToObj(
                                at -> new Member(names.get(node.keyAt(at)), node.codeAt(at), null))
                        .toList();
        return IntStream.of(node.members(true))
                .mapToObj(at -> at >= 0 ? attributes.get(at) : copyOf(node.child(~at)));
    }

    private static Member copyOf(Position child) {
        return new Member(child.forest.names.get(child.tag), null, Plan.copyOf(child));
    }
}
