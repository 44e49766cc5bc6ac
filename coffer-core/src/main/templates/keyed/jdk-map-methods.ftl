<#-- The operations by key of maps from objects to objects. Each follows java.util.Map and searches once.
     Needs:
       variables  common; `known`, the name of what `locate` learns; `mapType` and `mapView`, a view's type and its Java
       functions  store(index, value)
       macros     each, locate, removeAndReturnValue
       fields     values
       methods    indexOf(key), indexOrAdd(key), insert(key, known), keyIn(index), valueIn(index), removeIndex(index) -->
    @Override
    public @Nullable V get(@Nullable Object key) {
        int index = indexOf(key);
        return index < 0 ? null : valueIn(index);
    }

    @Override
    @SuppressWarnings("NullAway") // Stricter than Map's: a fallback that is not null gives no null.
    public V getOrDefault(@Nullable Object key, V fallback) {
        int index = indexOf(key);
        return index < 0 ? fallback : valueIn(index);
    }

    @Override
    public @Nullable V put(K key, V value) {
        int found = indexOrAdd(key);
        int index = found < 0 ? ~found : found;
        V old = valueIn(index);
        ${store("index", "value")};
        return old;
    }

    @Override
    public @Nullable V putIfAbsent(K key, V value) {
        int found = indexOrAdd(key);
        int index = found < 0 ? ~found : found;
        V old = valueIn(index);
        if (old == null) {
            ${store("index", "value")};
        }
        return old;
    }

    @Override
    public @Nullable V remove(@Nullable Object key) {
        checkWritable();
        <@removeAndReturnValue/>
    }

    /** Removes a key and returns its value, or returns the fallback if the key is absent. It searches once. */
    public V removeOrDefault(K key, V fallback) {
        checkWritable();
        int index = indexOf(key);
        if (index < 0) {
            return fallback;
        }
        V old = valueIn(index);
        removeIndex(index);
        return old;
    }

    @Override
    @SuppressWarnings("NullAway") // Null comes back only if the function returns it.
    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        checkWritable();
        <@locate/>
        if (index >= 0 && values[index] != null) {
            return valueIn(index);
        }
        V value;
        <@common.locked>value = function.apply(key);</@common.locked>
        return value == null ? null : settle(key, ${known}, index, value);
    }

    @Override
    public @Nullable V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends @Nullable V> function) {
        Objects.requireNonNull(function);
        checkWritable();
        <@locate/>
        if (index < 0 || values[index] == null) {
            return null;
        }
        V value;
        <@common.locked>value = function.apply(key, valueIn(index));</@common.locked>
        return settle(key, ${known}, index, value);
    }

    @Override
    public @Nullable V compute(K key, BiFunction<? super K, ? super @Nullable V, ? extends @Nullable V> function) {
        Objects.requireNonNull(function);
        checkWritable();
        <@locate/>
        V value;
        <@common.locked>value = function.apply(key, index < 0 ? null : valueIn(index));</@common.locked>
        return settle(key, ${known}, index, value);
    }

    @Override
    public @Nullable V merge(K key, V value, BiFunction<? super V, ? super V, ? extends @Nullable V> function) {
        Objects.requireNonNull(value);
        Objects.requireNonNull(function);
        checkWritable();
        <@locate/>
        V merged;
        <@common.locked>merged = index < 0 || values[index] == null ? value : function.apply(valueIn(index), value);</@common.locked>
        return settle(key, ${known}, index, merged);
    }

    @Override
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        checkWritable();
        int seen = stamp;
        <@each>
            V value = function.apply(keyIn(index), valueIn(index));
            checkStamp(seen);
            // The function may have had a history save this map.
            checkWritable();
            ${store("index", "value")};
        </@each>
    }

    @Override
    public Set<K> keySet() {
        return view().keySet();
    }

    @Override
    public Collection<V> values() {
        return view().values();
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return view().entrySet();
    }

    /** Stores a computed value for a key that is in this index or absent; null removes the key. */
    private @Nullable V settle(K key, int ${known}, int index, @Nullable V value) {
        if (value != null) {
            int target = index < 0 ? insert(key, ${known}) : index;
            ${store("target", "value")};
        } else if (index >= 0) {
            removeIndex(index);
        }
        return value;
    }

    private ${mapType}<K, V> view() {
        return ${mapView};
    }
