<#-- The operations by key of every map with a primitive on one side or both.
     Needs:
       variables  K, V, common, form; `known`, the name of what `locate` learns; `mapType` and `mapView`, a view's type and its Java
       optional   `indexToUpdate`, the name of an indexOrAdd for keys that are likely to be present
       functions  value(index), store(index, value)
       macros     valueOr, locate, remove; in a hashed map, locateToRemove
       methods    indexOf(key), indexOrAdd(key), insert(key, known), removeIndex(index, known) or in order removeIndex(index), absent(key); with object values, valueIn(index) -->
    /** Returns a key's value, or throws {@link NoSuchElementException}. */
    @Override
    public ${V.type()} get(${K.type()} key) {
        <@valueOr absent="throw absent(key);"/>
    }

<#if V.isObject()>
    /** Returns a key's value, or null if the key is absent. */
    @Override
    public @Nullable V getOrNull(${K.type()} key) {
        <@valueOr absent="return null;"/>
    }

</#if>
    /** Returns a key's value, or the fallback if the key is absent. */
    @Override
    public ${V.type()} getOrDefault(${K.type()} key, ${V.type()} fallback) {
        <@valueOr absent="return fallback;"/>
    }

    /** Sets a key's value, and returns whether the key is new. */
    public boolean put(${K.type()} key, ${V.type()} value) {
        int found = indexOrAdd(key);
        int index = found < 0 ? ~found : found;
        ${store("index", "value")};
        return found < 0;
    }

    /** Adds a key with a value unless it is present, and returns whether it is new. It searches once. */
    public boolean putIfAbsent(${K.type()} key, ${V.type()} value) {
        int index = indexOrAdd(key);
        if (index < 0) {
            ${store("~index", "value")};
        }
        return index < 0;
    }

<#if !V.isObject()>
    /** Adds to a key's value, or puts the amount if it is absent. Returns the new value. It searches once. */
    public ${V.type()} addTo(${K.type()} key, ${V.type()} amount) {
        int index = ${indexToUpdate!"indexOrAdd"}(key);
        if (index < 0) {
            ${store("~index", "amount")};
            return amount;
        }
        ${V.type()} sum = ${value("index")} + amount;
        ${store("index", "sum")};
        return sum;
    }

</#if>
    /**
     * Returns a key's value, first computing and adding it if the key is absent. It searches once. The
     * function must not change the map; if it throws, nothing is added.<#if V.isObject()> Nor is anything added if it gives
     * null, which is then returned.</#if>
     */
    public ${V.type()} computeIfAbsent(${K.type()} key, ${K.functionTo(V)} function) {
        Objects.requireNonNull(function);
        checkWritable();
        <@locate/>
        if (index >= 0) {
            return ${value("index")};
        }
        ${V.type()} value;
        <@common.locked>value = function.apply<#if !V.isObject()>As${V.name()}</#if>(key);</@common.locked>
<#if V.isObject()>
        if (value == null) {
            return value;
        }
</#if>
        index = insert(key, ${known});
        ${store("index", "value")};
        return value;
    }

    /** Removes a key, and returns whether it was there. */
    public boolean remove(${K.type()} key) {
        <@remove/>
    }

    /** Removes a key and returns its value, or returns the fallback if the key is absent. It searches once. */
    public ${V.type()} removeOrDefault(${K.type()} key, ${V.type()} fallback) {
        checkWritable();
        <#if form == "hashed"><@locateToRemove/><#else><@locate/></#if>
        if (index < 0) {
            return fallback;
        }
        ${V.type()} old = ${value("index")};
        removeIndex(index<#if form == "hashed" || form == "segmented">, ${known}</#if>);
        return old;
    }

    /** Returns a live, writable view. It, its iterators, entries and boxes are garbage. */
    public ${mapType}<${K.boxed()}, ${V.boxed()}> asMap() {
        return ${mapView};
    }
