<#-- ObjectObjectMap's operations by key. Each follows java.util.Map and searches once. -->
    @Override
    public @Nullable V get(@Nullable Object key) {
        int slot = slotOf(key);
        return slot < 0 ? null : valueIn(slot);
    }

    @Override
    @SuppressWarnings("NullAway") // Stricter than Map's: a fallback that is not null gives no null.
    public V getOrDefault(@Nullable Object key, V fallback) {
        int slot = slotOf(key);
        return slot < 0 ? fallback : valueIn(slot);
    }

    @Override
    public @Nullable V put(K key, V value) {
        int found = slotOrAdd(key);
        int slot = found < 0 ? ~found : found;
        V old = valueIn(slot);
        values[slot] = value;
        return old;
    }

    @Override
    public @Nullable V putIfAbsent(K key, V value) {
        int found = slotOrAdd(key);
        int slot = found < 0 ? ~found : found;
        V old = valueIn(slot);
        if (old == null) {
            values[slot] = value;
        }
        return old;
    }

    @Override
    public @Nullable V remove(@Nullable Object key) {
        checkWritable();
        int code = codeOf(key);
        int slot = slotOf(key, code);
        if (slot < 0) {
            return null;
        }
        V old = valueIn(slot);
        removeSlot(slot, hash(code));
        return old;
    }

    @Override
    @SuppressWarnings("NullAway") // Null comes back only if the function returns it.
    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        checkWritable();
        int code = codeOf(key);
        int slot = slotOf(key, code);
        if (slot >= 0 && values[slot] != null) {
            return valueIn(slot);
        }
        int seen = stamp;
        V value = function.apply(key);
        checkStamp(seen);
        return value == null ? null : settle(key, code, slot, value);
    }

    @Override
    public @Nullable V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends @Nullable V> function) {
        Objects.requireNonNull(function);
        checkWritable();
        int code = codeOf(key);
        int slot = slotOf(key, code);
        if (slot < 0 || values[slot] == null) {
            return null;
        }
        int seen = stamp;
        V value = function.apply(key, valueIn(slot));
        checkStamp(seen);
        return settle(key, code, slot, value);
    }

    @Override
    public @Nullable V compute(K key, BiFunction<? super K, ? super @Nullable V, ? extends @Nullable V> function) {
        Objects.requireNonNull(function);
        checkWritable();
        int code = codeOf(key);
        int slot = slotOf(key, code);
        int seen = stamp;
        V value = function.apply(key, slot < 0 ? null : valueIn(slot));
        checkStamp(seen);
        return settle(key, code, slot, value);
    }

    @Override
    public @Nullable V merge(K key, V value, BiFunction<? super V, ? super V, ? extends @Nullable V> function) {
        Objects.requireNonNull(value);
        Objects.requireNonNull(function);
        checkWritable();
        int code = codeOf(key);
        int slot = slotOf(key, code);
        int seen = stamp;
        V merged = slot < 0 || values[slot] == null ? value : function.apply(valueIn(slot), value);
        checkStamp(seen);
        return settle(key, code, slot, merged);
    }

    @Override
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        checkWritable();
        int seen = stamp;
        <@each>
            V value = function.apply(keyIn(slot), valueIn(slot));
            checkStamp(seen);
            values[slot] = value;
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

    /** Stores a computed value for a key that is in this slot or absent; null removes the key. */
    private @Nullable V settle(K key, int code, int slot, @Nullable V value) {
        if (value != null) {
            int target = slot < 0 ? insert(key, code) : slot;
            values[target] = value;
        } else if (slot >= 0) {
            removeSlot(slot);
        }
        return value;
    }

    private Map<K, V> view() {
        return new MapView<>(this);
    }
