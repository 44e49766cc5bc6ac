<#-- What ObjectDeque has beyond the primitive deques: the rest of java.util.Deque. -->
    @Override
    public @Nullable E peekFirst() {
        return isEmpty() ? null : getFirst();
    }

    @Override
    public @Nullable E pollFirst() {
        return isEmpty() ? null : removeFirst();
    }

    @Override
    public @Nullable E peekLast() {
        return isEmpty() ? null : getLast();
    }

    @Override
    public @Nullable E pollLast() {
        return isEmpty() ? null : removeLast();
    }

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

    @Override
    public boolean remove(@Nullable Object value) {
        return removeValue(value);
    }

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
    public boolean removeAll(Collection<?> unwanted) {
        return removeWhere(Collection::contains, askedWhileCompacting(unwanted));
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return removeWhere((among, value) -> !among.contains(value), askedWhileCompacting(wanted));
    }

    @Override
    public boolean containsAll(Collection<?> other) {
        return asList().containsAll(other);
    }

    @Override
    public <T extends @Nullable Object> T[] toArray(T[] destination) {
        return asList().toArray(destination);
    }

    @Override
    public Iterator<E> iterator() {
        return asList().iterator();
    }

    @Override
    public Iterator<E> descendingIterator() {
        return new DescendingIterator<>(this);
    }

    @Override
    public Spliterator<E> spliterator() {
        return asList().spliterator();
    }

    @Override
    protected void validateElements() {
        super.validateElements();
        for (int index = size; index < elements.length; index++) {
            require(elements[index < ring ? slot(index) : index] == null, "a removed element is still reachable");
        }
    }

    @Override
    void forget(int fromSlot, int toSlot) {
        Arrays.fill(elements, fromSlot, toSlot, null);
    }

    private E take(int slot) {
        E value = elementAt(slot);
        elements[slot] = null;
        return value;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Only values of E are stored in the slots in use.
    private E elementAt(int slot) {
        return (E) elements[slot];
    }
