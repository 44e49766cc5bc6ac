<#-- How a hash set, map or multiset is saved and loaded.
     Needs: all that table.ftl needs and defines. That includes this. -->

<#macro saving self>
  <#local kind = "hash " + counts?then("multiset", hasValues?then("map", "set")), valueName = counts?then("count", "value")>
    @Override
    protected void saveState(Encoder out) {
        out.begin("${kind}")<#if K.isObject()>.putString("hashing", SavedChains.nameOf(hashing))</#if>;
        out.rows("entries", size, ${hasValues?then(2, 1)}).column("key", ${common.cellType(K)})<#if hasValues>.column("${valueName}", ${common.cellType(V)})</#if>;
  <#if K.isObject() || objectValues>
        <@scan>
                ${common.cell(K, key("index"))};
    <#if hasValues>
                ${common.cell(V, value("index"))};
    </#if>
        </@scan>
  <#else>
    <#local widths = "${K.bits() / 8}, ${hasValues?then(valueBytes, K.bits() / 8)}">
        long[] batch = out.batch;
        int count = 0;
        for (int first = 0; first < groups(); first = WalkGuide.cellFrom(this, first + Groups.BLOCK)) {
            if (count > batch.length - 2 * Long.SIZE) {
                out.batchedCells(count, ${widths});
                count = 0;
            }
            for (long bits = Scans.occupiedBlock(this, first); bits != 0; bits &= bits - 1) {
                int index = first * Groups.SLOTS + Long.numberOfTrailingZeros(bits);
                batch[count++] = ${key("index")};
    <#if hasValues>
                batch[count++] = ${V.toBits(value("index"))};
    </#if>
            }
        }
        out.batchedCells(count, ${widths});
  </#if>
  <#if K.isObject()>
        SavedChains.save(out, holes, codes, size);
        out.end();
  <#else>
        SavedSeats.save(this, out);
  </#if>
    }

    @Override
    protected void loadState(SavedNode in, ${self} target) {
        SavedRows rows = in.expect("${kind}").rows("entries");
        SavedColumn savedKeys = rows.column("key", ${common.cellType(K)});
  <#if hasValues>
        SavedColumn savedValues = rows.column("${valueName}", ${common.cellType(V)});
  </#if>
  <#if K.isObject()>
        in.expectRule("hashing", SavedChains.nameOf(hashing));
        int[] order = SavedChains.takingOrder(in, rows.count);
        seedLike(target);
        Saving.makeRoom(in, target, this, order.length);
        holes = SavedChains.allHoles(order, codes);
  <#else>
        Seating seating = SavedSeats.begin(this, target, in, savedKeys<#if hasValues>, savedValues</#if>);
        if (seating != null) {
    <#if objectValues>
            for (int row = 0; seating.next(); ) {
                row += fillBatch(seating, savedValues, row);
            }
    <#else>
            while (seating.next()) {
                fillBatch(seating);
            }
    </#if>
    <#if !counts>
            in.markSound();
    </#if>
            return;
        }
  </#if>
        for (int row = 0; row < rows.count; row++) {
            ${K.type()} key = ${common.saved(K, "savedKeys", "row")};
            <@locate/>
            Refusal.unless(index < 0, "a key comes twice");
            <#if hasValues>index = </#if>insert(key, ${known});
            <@loadValue common.saved(V!K, "savedValues", "row")/>
  <#if K.isObject()>
            SavedChains.chargeCollisions(this, in);
  </#if>
        }
  <#if K.isObject()>
        SavedChains.end(this);
  </#if>
    }
  <#if !K.isObject()>

    /** Returns the rows that the batch has. */
    private int fillBatch(Seating seating<#if objectValues>, SavedColumn savedValues, int firstRow</#if>) {
        // The loop would read a field again for each entry.
        long[] words = seating.words;
        byte[] tags = seating.tags;
        int[] sightings = seating.sightings;
        long factor = multiplier;
        int slotCount = slots;
        int row = 0;
        for (int block = seating.from; block < seating.to; block++) {
            long doubts = 0;
            for (long bits = seating.blocks[block]; bits != 0; bits &= bits - 1, row++) {
                int index = block * Long.SIZE + Long.numberOfTrailingZeros(bits);
                ${K.type()} key = ${batched(K, 0)};
                ${element("index")} = key;
    <#if hasValues>
                <@loadValue objectValues?then(common.saved(V, "savedValues", "firstRow + row"), batched(V, K.bits() / 8))/>
    </#if>
                if (Seating.tag(tags, sightings, index, key * factor, slotCount)) {
                    doubts |= 1L << index;
                }
            }
            seating.blocks[block] = doubts;
        }
        return row;
    }
  </#if>
</#macro>

<#-- The cell at an offset in a `row` of the `words` that RowWords has read. -->
<#function batched type offset>
  <#local stride = K.bits() / 8 + objectValues?then(0, valueBytes)>
  <#local bits = (stride % 8 == 0 && offset % 8 == 0)?then("words[${stride / 8} * row + ${offset / 8}]", "RowWords.bitsAt(words, ${stride} * row + ${offset})")>
  <#return type.fromBits((type.bits() == 64)?then("", "(int) ") + bits)>
</#function>

<#macro loadValue saved>
  <#if hasValues>
        ${store("index", saved)};
  </#if>
  <#if counts>
        totalCount += ${value("index")};
  </#if>
</#macro>
