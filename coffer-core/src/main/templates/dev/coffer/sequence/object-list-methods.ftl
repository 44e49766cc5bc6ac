<#-- What ObjectList has beyond the primitive lists: the rest of java.util.List. -->
    @Override
    public <T extends @Nullable Object> T[] toArray(T[] destination) {
        return view().toArray(destination);
    }

    @Override
    public boolean addAll(Collection<? extends E> other) {
        return addAll(size, other);
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> other) {
        int before = size;
        if (other instanceof ObjectList<?> list) {
            insertRange(index, list, 0, list.size);
        } else {
            addAllBoxed(index, other.toArray());
        }
        return size > before;
    }

    @Override
    public E remove(int index) {
        return removeAt(index);
    }

    @Override
    public boolean remove(@Nullable Object value) {
        return removeValue(value);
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
        if (!(other instanceof ObjectList<?> list)) {
            return view().containsAll(other);
        }
        // A fixed list promises no garbage here, so it makes no hashed copy.
        Collection<?> members = isFixed() ? this : Membership.searchable(this, list.size());
        for (int index = 0; index < list.size(); index++) {
            if (!members.contains(list.get(index))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void replaceAll(UnaryOperator<E> replacement) {
        Objects.requireNonNull(replacement);
        lock();
        try {
            for (int index = 0; index < size; index++) {
                elements[index] = replacement.apply(elementAt(index));
            }
        } finally {
            unlock();
        }
    }

    @Override
    public Iterator<E> iterator() {
        return listIterator();
    }

    @Override
    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        return view().listIterator(index);
    }

    @Override
    public Spliterator<E> spliterator() {
        return view().spliterator();
    }

    @Override
    public List<E> subList(int from, int to) {
        return view().subList(from, to);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (other instanceof ObjectList<?> that) {
            return sameSize(that) && Arrays.equals(elements, 0, size, that.elements, 0, that.size);
        }
        return view().equals(other);
    }

    @Override
    protected void validateElements() {
        for (int index = size; index < elements.length; index++) {
            require(elements[index] == null, "a removed element is still reachable");
        }
    }

    @Override
    void forget(int from, int to) {
        Arrays.fill(elements, from, to, null);
    }

    private List<E> view() {
        return new ListView<>(this);
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Only values of E are stored below size.
    private E elementAt(int index) {
        return (E) elements[index];
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Likewise; algorithms read nothing beyond it.
    private E[] typedElements() {
        return (E[]) elements;
    }
