<#assign kinds = []>
<#macro kind name noun parameters="" arguments=""><#assign kinds += [{"name": name, "noun": noun, "parameters": parameters, "arguments": arguments}]></#macro>
<#assign values = ["Int", "Long", "Float", "Double", "Object"], element = "<E extends @Nullable Object>">
<#list ["Byte", "Short", "Char"] + values as e><@kind e + "List" "list", (e == "Object")?then(element, ""), (e == "Object")?then("<E>", "")/></#list>
<#list ["Byte", "Short"] + values as e><@kind e + "Deque" "deque", (e == "Object")?then(element, ""), (e == "Object")?then("<E>", "")/></#list>
<@kind "Bits" "bit set"/>
<#list ["Heap", "AddressableHeap"] as form><#list values as e>
  <@kind e + form, (form == "Heap")?then("heap", "addressable heap"), (e == "Object")?then("<E>", ""), (e == "Object")?then("<E>", "")/>
</#list></#list>
<#list ["Int", "Long", "Object"] as k>
  <#assign key = (k == "Object")?then(["K"], [])>
  <@kind k + "Set" "hash set" generic(key) generic(key)/>
  <#list values as v>
    <@kind k + v + "Map" "hash map" generic(key + (v == "Object")?then(["V extends @Nullable Object"], [])) generic(key + (v == "Object")?then(["V"], []))/>
  </#list>
</#list>
<#function generic names><#return names?has_content?then("<" + names?join(", ") + ">", "")></#function>
<#function erased kind><#return kind.name + kind.arguments?replace("[EKV]", "Object", "r")></#function>
package dev.coffer.pool;

<#list kinds as kind>
import dev.coffer.${kind.noun?starts_with("hash")?then("hash", kind.noun?ends_with("heap")?then("ordered", "sequence"))}.${kind.name};
</#list>
<#list ["Int", "Long", "Float", "Double"] as e>
import dev.coffer.function.${e}Comparator;
</#list>
import dev.coffer.internal.Turns;
import dev.coffer.memory.ArrayAllocator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lends lists, deques, heaps, bit sets, hash sets and hash maps for a frame or a scope, and takes them all back at
 * once.
 *
 * <pre>{@code
 * IntList visible = scratch.intList();             // until the end of the frame
 * try (Scratch.Scope scope = scratch.scope()) {
 *     IntIntMap costs = scratch.intIntMap();       // until the end of the scope
 * }
 * scratch.reset();                                 // visible.size() now throws
 * }</pre>
 *
 * <p>A lent container is empty and growable, and behaves as a new one would, order and handles included. One
 * that has gone back throws {@link IllegalStateException} on any use of its elements. It then rests
 * for the remainder of that frame and all of the next, and waits its turn behind spare ones. So a
 * reference that was kept by mistake throws about 31 times in 32, if at most 128 of its class are out at once.
 * A {@link #strict} scratch never lends a container again.
 *
 * <p>Arrays are kept for the next borrower and stay charged until {@link #release}. So once three
 * frames have needed as much, or after {@link #rehearse}, a frame makes no garbage. Lending takes constant time, and taking a
 * container back costs its {@code clear}. A frame can have 1,048,576 loans. A scratch is for one
 * thread at a time.
 */
public final class Scratch {
    private final Loans loans;

    /** By depth. Those below {@link #depth} are open. */
    private final List<Turns<Scope>> scopes = new ArrayList<>();

    private int depth;

<#list kinds as kind>
    private @Nullable Shelf<${erased(kind)}> ${kind.name?uncap_first}s;
</#list>

    /** A part of a frame. Closing it takes back what was lent since it opened. */
    public final class Scope implements AutoCloseable {
        private final int level;
        private int loansBefore;

        private Scope(int level) {
            this.level = level;
        }

        /**
         * Takes back this scope's loans, and closes any scope that is still open inside it.
         *
         * @throws IllegalStateException if it is closed already
         */
        @Override
        public void close() {
            if (level >= depth || !scopes.get(level).isTurnOf(this)) {
                throw new IllegalStateException("this scope of a Scratch is closed already: close each once");
            }
            loans.takeBackTo(loansBefore);
            depth = level;
        }
    }

    /** Makes a scratch on plain, uncounted arrays. */
    public Scratch() {
        this(ArrayAllocator.plain());
    }

    /** Makes a scratch whose containers take their storage from a budget or another allocator. */
    public Scratch(ArrayAllocator allocator) {
        this(allocator, false);
    }

    private Scratch(ArrayAllocator allocator, boolean strict) {
        loans = new Loans(allocator, strict);
    }

    /** Makes a scratch for tests. It never lends a container twice, so every late use throws. */
    public static Scratch strict() {
        return strict(ArrayAllocator.plain());
    }

    /** Makes a {@link #strict()} scratch with an allocator. Each of its loans is a new object. */
    public static Scratch strict(ArrayAllocator allocator) {
        return new Scratch(allocator, true);
    }

    /**
     * Opens a scope inside the current one. Closing it a second time throws.
     */
    public Scope scope() {
        loans.checkNotLending();
        if (depth == scopes.size()) {
            scopes.add(scopesAt(depth));
        }
        if (loans.isStrict()) {
            scopes.get(depth).retire();
        }
        Scope scope = scopes.get(depth).begin();
        depth++;
        scope.loansBefore = loans.count();
        return scope;
    }

    /**
     * Ends the frame, and takes back every container.
     *
     * @throws IllegalStateException if a scope is open
     */
    public void reset() {
        checkNoScope();
        loans.endFrame();
    }

    /**
     * Takes now what the busiest frame will need, so that it makes no garbage whenever it comes.
     * That frame opens so many scopes, one after another, and each borrows what {@code borrow}
     * does, at the capacities that it leaves them with. This ends the current frame.
     *
     * <pre>{@code
     * scratch.rehearse(500, () -> scratch.intIntMap().ensureCapacity(1000));
     * }</pre>
     *
     * @throws IllegalStateException if a scope is open
     */
    public void rehearse(int scopeCount, Runnable borrow) {
        if (scopeCount < 0) {
            throw new IllegalArgumentException("a frame cannot have " + scopeCount + " scopes: pass zero or more");
        }
        reset();
        // One frame's loans rest through the next, so two frames' worth are needed.
        for (int frame = 0; frame < 2; frame++) {
            for (int count = 0; count < scopeCount; count++) {
                Scope scope = scope();
                try (scope) {
                    borrow.run();
                }
            }
            reset();
        }
    }

    /** Does {@link #reset}, and gives all storage back to the allocator. The scratch stays usable. */
    public void release() {
        checkNoScope();
        loans.release();
    }

    /** Returns how many containers are out. */
    public int loanCount() {
        return loans.count();
    }

    /** Returns the bytes held, those of the containers that are out included. */
    public long storageBytes() {
        return loans.storageBytes();
    }

<#list kinds as kind>
  <#assign field = kind.name?uncap_first + "s", isGeneric = kind.arguments?has_content>
  <#assign isHeap = kind.noun?ends_with("heap")>
    /** Lends an empty ${kind.noun}<#if isHeap> in natural order</#if>. */
    <#if isGeneric>@SuppressWarnings("unchecked") // It is empty, so it can be of any type.</#if>
    public ${kind.parameters} ${kind.name}${kind.arguments} ${kind.name?uncap_first}() {
        if (${field} == null) {
            ${field} = loans.newShelf(${erased(kind)}::new);
        }
        return <#if isGeneric>(${kind.name}${kind.arguments}) </#if>loans.lend(${field});
    }

  <#if isHeap>
    /** Lends an empty ${kind.noun} with a comparator, or null for natural order. */
    public ${kind.parameters} ${kind.name}${kind.arguments} ${kind.name?uncap_first}(
            @Nullable ${isGeneric?then("Comparator<? super E>", kind.name?replace("(Addressable)?Heap", "Comparator", "r"))} order) {
        ${kind.name}${kind.arguments} heap = ${kind.name?uncap_first}();
        loans.orderLatestBy(order);
        return heap;
    }

  </#if>
</#list>
    @Override
    public String toString() {
        return "Scratch[" + loanCount() + " out, " + depth + " scopes open, " + storageBytes() + " bytes]";
    }

    private Turns<Scope> scopesAt(int level) {
        return new Turns<>(() -> new Scope(level));
    }

    private void checkNoScope() {
        if (depth > 0) {
            throw new IllegalStateException("a frame cannot end inside a scope: close the scope first");
        }
    }
}
