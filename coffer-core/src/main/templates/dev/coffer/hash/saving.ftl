<#-- How a hash set, map or multiset is saved and loaded.
     Needs: all that table.ftl needs and defines. That includes this. -->

<#macro saving self>
  <#local kind = "hash " + counts?then("multiset", hasValues?then("map", "set")), valueName = counts?then("count", "value")>
    @Override
    protected void saveState(Encoder out) {
        out.begin("${kind}")<#if K.isObject()>.putString("hashing", SavedChains.nameOf(hashing))</#if>;
        out.rows("entries", size, ${hasValues?then(2, 1)}).column("key", ${common.cellType(K)})<#if hasValues>.column("${valueName}", ${common.cellType(V)})</#if>;
        <@scan>
                ${common.cell(K, key("index"))};
  <#if hasValues>
                ${common.cell(V, value("index"))};
  </#if>
        </@scan>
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
        if (SavedSeats.begin(this, target, in, savedKeys)) {
            int row = 0;
            <@scan>
                ${K.type()} key = ${common.saved(K, "savedKeys", "row")};
                ${element("index")} = key;
                <@loadValue/>
                int tag = SavedSeats.seat(this, index, key * multiplier, in);
                <@setWord "index" "Groups.withTag(${controlWord('index >>> 3')}, index, tag)"/>
                row++;
            </@scan>
            SavedSeats.end(this);
    <#if !counts>
            checkGuests();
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
            <@loadValue/>
  <#if K.isObject()>
            SavedChains.chargeCollisions(this, in);
  </#if>
        }
  <#if K.isObject()>
        SavedChains.end(this);
  </#if>
    }
  <#if !K.isObject() && !counts>

    /**
     * Does what is left of {@link #validate} after a load, in a fraction of its time. Tags and counts were made from the keys,
     * so only a guest can be lost, or be a second copy of a key.
     */
    private void checkGuests() {
        for (int first = 0; guests != 0 && first < groups(); first += Groups.BLOCK) {
            for (long bits = SavedSeats.guestsFrom(this, first); bits != 0; bits &= bits - 1) {
                int index = Groups.firstCrosswise(first, bits);
                ${K.type()} key = ${key("index")};
                Refusal.unless(indexOf(key, key * multiplier) == index, "a key is lost, or comes twice");
            }
        }
    }
  </#if>
</#macro>

<#macro loadValue>
  <#if hasValues>
        ${store("index", common.saved(V, "savedValues", "row"))};
  </#if>
  <#if counts>
        totalCount += savedValues.intAt(row);
  </#if>
</#macro>
