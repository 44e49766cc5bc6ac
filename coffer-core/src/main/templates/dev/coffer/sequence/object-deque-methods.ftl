<#-- What ObjectDeque has beyond the primitive deques: the rest of java.util.Deque.
     Needs: sequence.ftl, with its `removals` and `flatStorage` in place; ring.ftl; the field `elements`; and the
     deque's own methods for its two ends, `lastIndexOf` and `asList`. -->
<#list ["First", "Last"] as end><#list {"peek": "get", "poll": "remove"} as lenient, strict>
    @Override
    public @Nullable E ${lenient}${end}() {
        return isEmpty() ? null : ${strict}${end}();
    }

</#list></#list>
    @Override
    public boolean add(E value) {
        addLast(value);
        return true;
    }

    @Override
    public boolean offer(E value) {
        return offerLast(value);
    }

    @Override
    public void push(E value) {
        addFirst(value);
    }

    @Override
    public E element() {
        return getFirst();
    }

    @Override
    public @Nullable E peek() {
        return peekFirst();
    }

    @Override
    public @Nullable E poll() {
        return pollFirst();
    }

    @Override
    public E pop() {
        return removeFirst();
    }

    @Override
    public E remove() {
        return removeFirst();
    }

    @Override
    public boolean addAll(Collection<? extends E> other) {
        @Nullable Object[] values = other.toArray();
        appendRange(values, 0, values.length);
        return values.length > 0;
    }

<@collection "asList()"/>
    @Override
    public boolean removeFirstOccurrence(@Nullable Object value) {
        return removeValue(value);
    }

    @Override
    public boolean removeLastOccurrence(@Nullable Object value) {
        checkWritable();
        return removeFound(lastIndexOf(value));
    }

    @Override
    public Iterator<E> descendingIterator() {
        return backwards();
    }

    private E take(int slot) {
        E value = elementAt(slot);
        elements[slot] = null;
        return value;
    }
