<#-- What the set and the maps with keys of two longs share. It only defines macros.
     Needs: className, common -->

<#macro imports>
import dev.coffer.Checksum;
import dev.coffer.Cursor;
import dev.coffer.internal.hash.PairEntries;
import dev.coffer.internal.hash.PairSeating;
import dev.coffer.internal.hash.PairTable;
import dev.coffer.internal.hash.SavedPairs;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.internal.view.KeyView;
import dev.coffer.internal.view.MapView;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import java.util.Arrays;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
</#macro>

<#-- The Javadoc paragraphs on the keys, the costs and the order. -->
<#macro costs valueBytes view>
 * <p>A key is two numbers, called {@code high} and {@code low}, and their order counts. No key is reserved. A {@link UUID}
 * stands for its most and least significant bits, and is not kept. A null one is refused.
 *
 * <p>It takes ${54 + 2 * valueBytes} bytes for each entry when full. Its storage has room for 8, 32, 128, 512 or 2,048 entries, or a doubling of that.
 * Look-ups, inserts and removals take constant time on average. A walk and {@link #clear}
 * cost the size.
 *
 * <p>A walk gives the keys in the order that they were added, except that a removal moves the last into the gap. No order
 * depends on the hash, so each table starts with a random seed, and keys cannot be picked in advance to collide.
 *
 * <p>Only a growth, {@code toString}, {@code probeStats}, {@link #uuidAt} and the {@link #${view}} view allocate.
</#macro>

<#-- A method that takes a key as two longs, with the nested text as its body, and its overload for a UUID.
     `more` are the parameters after the key, from name to type. -->
<#macro byKey returns name doc more={}>
  <#local parameters = more?keys?map(key -> ", " + more[key] + " " + key)?join("")>
    /** ${doc} */
    public ${returns} ${name}(long high, long low${parameters}) {
        <#nested>
    }

    /** Does {@link #${name}(long, long${more?values?map(type -> ", " + (type == "V")?then("Object", type))?join("")})} for a UUID. */
    public ${returns} ${name}(UUID key${parameters}) {
        return ${name}(highOf(key), key.getLeastSignificantBits()${more?keys?map(key -> ", " + key)?join("")});
    }

</#macro>

<#-- Runs the nested statements for the `slot` of each entry of a table, in the order of a walk. -->
<#macro each of="">
        for (int index = 0; index < ${of}size(); index++) {
            int slot = ${of}slotAt(index);
            <#nested>
        }
</#macro>

<#-- forEach and removeIf; `entry` is the callback's argument list for `slot`. -->
<#macro walks noun callback arguments entry>
    /** Passes each ${noun} to an action, which must not add or remove any. It is the fastest walk. */
    public void forEach(${callback}Consumer${arguments} action) {
        Objects.requireNonNull(action);
        checkReadable();
        int seen = stamp;
        for (int index = 0; index < size; index++) {
            int slot = slotAt(index);
            action.accept(${entry});
            checkStamp(seen);
        }
    }

    /** Removes each ${noun} that passes a test, and returns whether there was any. */
    public boolean removeIf(${callback}Predicate${arguments} test) {
        Objects.requireNonNull(test);
        checkWritable();
        int before = size;
        for (int index = 0; index < size; ) {
            int seen = stamp;
            int slot = slotAt(index);
            boolean passes = test.test(${entry});
            checkStamp(seen);
            if (passes) {
                removeSlot(slot);
            } else {
                index++;
            }
        }
        return size < before;
    }
</#macro>
