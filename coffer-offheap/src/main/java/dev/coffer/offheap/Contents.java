package dev.coffer.offheap;

import dev.coffer.memory.BlockMap;
import dev.coffer.memory.BlockMapBuilder;
import dev.coffer.memory.Container;
import dev.coffer.offheap.internal.BlockStorage;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads what lies in an allocator, for reports. Another thread may be changing the records, so this
 * only counts through them and follows no link. It merges no free ranges either: a report must not
 * change where later blocks go.
 */
final class Contents {
    private Contents() {}

    static BlockMap blockMap(List<RecordedAllocator> parts) {
        BlockMapBuilder map = new BlockMapBuilder();
        for (RecordedAllocator part : parts) {
            long[] addressToOffset = new long[part.chunks.limit()];
            for (int number = 0; number < addressToOffset.length; number++) {
                Chunk chunk = part.chunks.get(number);
                if (chunk.isHeld) {
                    addressToOffset[number] = map.addChunk(chunk.size) - chunk.address;
                }
            }
            int top = part.records.top;
            for (int slot = 0; slot < top; slot++) {
                if (part.records.isLive(slot)) {
                    map.addBlock(
                            part.spaceStart(slot) + addressToOffset[part.records.chunk(slot)],
                            part.spaceBytes(slot));
                }
            }
        }
        return map.build();
    }

    static List<Container<?>> containers(List<RecordedAllocator> parts) {
        List<Container<?>> containers = new ArrayList<>();
        for (RecordedAllocator part : parts) {
            int top = part.records.hasTenants() ? part.records.top : 0;
            for (int slot = 0; slot < top; slot++) {
                if (part.records.tenant(slot) instanceof BlockStorage storage) {
                    containers.add(storage.container());
                }
            }
        }
        return containers;
    }
}
