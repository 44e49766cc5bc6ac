<#-- The operations by key of every map with a primitive on one side or both. -->
    /** Returns a key's value, or throws {@link NoSuchElementException}. */
    public ${V.type()} get(${K.type()} key) {
<#if K.isObject()>
        int slot = slotOf(key);
        if (slot < 0) {
            throw absent(key);
        }
        return ${value("slot")};
<#else>
        long hash = hash(key);
        <@search found="return ${value('slot')};" reading=true/>
        throw absent(key);
</#if>
    }

<#if V.isObject()>
    /** Returns a key's value, or null if the key is absent. */
    public @Nullable V getOrNull(${K.type()} key) {
        int slot = slotOf(key);
        return slot < 0 ? null : valueIn(slot);
    }

</#if>
    /** Returns a key's value, or the fallback if the key is absent. */
    public ${V.type()} getOrDefault(${K.type()} key, ${V.type()} fallback) {
<#if K.isObject()>
        int slot = slotOf(key);
        return slot < 0 ? fallback : ${value("slot")};
<#else>
        long hash = hash(key);
        <@search found="return ${value('slot')};" reading=true/>
        return fallback;
</#if>
    }

    /** Sets a key's value, and returns whether the key is new. */
    public boolean put(${K.type()} key, ${V.type()} value) {
        int found = slotOrAdd(key);
        int slot = found < 0 ? ~found : found;
        ${store("slot", "value")};
        return found < 0;
    }

    /** Adds a key with a value unless it is present, and returns whether it is new. One probe. */
    public boolean putIfAbsent(${K.type()} key, ${V.type()} value) {
        int slot = slotOrAdd(key);
        if (slot < 0) {
            ${store("~slot", "value")};
        }
        return slot < 0;
    }

<#if !V.isObject()>
    /** Adds to a key's value, or puts the amount if it is absent. Returns the new value. One probe. */
    public ${V.type()} addTo(${K.type()} key, ${V.type()} amount) {
        int slot = slotOrAdd(key);
        if (slot < 0) {
            ${store("~slot", "amount")};
            return amount;
        }
        ${V.type()} sum = ${value("slot")} + amount;
        ${store("slot", "sum")};
        return sum;
    }

</#if>
    /**
     * Returns a key's value, first computing and adding it if the key is absent. One probe. The
     * function must not add or remove entries; if it throws, nothing is added.
     */
    public ${V.type()} computeIfAbsent(${K.type()} key, ${K.functionTo(V)} function) {
        Objects.requireNonNull(function);
        checkWritable();
        <#assign known = K.isObject()?then("code", "hash")>
        ${K.isObject()?then("int code = codeOf(key)", "long hash = hash(key)")};
        int slot = slotOf(key, ${known});
        if (slot >= 0) {
            return ${value("slot")};
        }
        int seen = stamp;
        ${V.type()} value = function.apply<#if !V.isObject()>As${V.name()}</#if>(key);
        checkStamp(seen);
        slot = insert(key, ${known});
        ${store("slot", "value")};
        return value;
    }

    /** Removes a key, and returns whether it was there. */
    public boolean remove(${K.type()} key) {
        <@remove/>
    }

    /** Returns a live, writable view. It, its iterators, entries and boxes are garbage. */
    public Map<${K.boxed()}, ${V.boxed()}> asMap() {
        return new MapView<>(this);
    }
