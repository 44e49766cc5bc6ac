<#-- What ObjectHeap has beyond the primitive heaps: the rest of java.util.Queue.
     Needs: the rest of _E_Heap.java.ftl, which includes it. -->
    @Override
    public E element() {
        return getFirst();
    }

    @Override
    public @Nullable E peek() {
        return isEmpty() ? null : getFirst();
    }

    @Override
    public @Nullable E poll() {
        return isEmpty() ? null : removeFirst();
    }

    @Override
    public E remove() {
        return removeFirst();
    }

    @Override
    public boolean remove(@Nullable Object value) {
        return removeValue(value);
    }

    @Override
    public boolean addAll(Collection<? extends E> other) {
        return view().addAll(other);
    }

    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return removeWhere(Collection::contains, Membership.searchable(unwanted, size));
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return removeWhere((among, value) -> !among.contains(value), Membership.searchable(wanted, size));
    }

    @Override
    public boolean containsAll(Collection<?> other) {
        return view().containsAll(other);
    }

    @Override
    public <T extends @Nullable Object> T[] toArray(T[] destination) {
        return view().toArray(destination);
    }

    @Override
    public Iterator<E> iterator() {
        return view().iterator();
    }

    private Queue<E> view() {
        return new HeapView<>(this);
    }
