<#-- What ObjectList has beyond the primitive lists: the rest of java.util.List.
     Needs: sequence.ftl, with its `removals` and `flatStorage` in place; the field `elements`; and `insertRange`. -->
<@collection "view()"/>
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
    @SuppressWarnings("ReferenceEquality")
    public void replaceAll(UnaryOperator<E> replacement) {
        Objects.requireNonNull(replacement);
<@common.locked>
            for (int index = 0; index < size; index++) {
                E replaced = replacement.apply(elementAt(index));
                if (replaced != elements[index]) {
                    elements[touched(0, index)] = replaced;
                }
            }
</@common.locked>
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
    public List<E> subList(int from, int to) {
        return view().subList(from, to);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (other instanceof ObjectList<?> that) {
            return sameSize(that) && ArrayRanges.equals(elements, 0, size, that.elements, 0, that.size);
        }
        return view().equals(other);
    }

    @Override
    protected void validateElements() {
        for (int index = size; index < elements.length; index++) {
            require(elements[index] == null, "a removed element is still reachable");
        }
    }

    private void forget(int from, int to) {
        Arrays.fill(elements, from, to, null);
    }

    private List<E> view() {
        return listView();
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Algorithms read only the slots in use.
    private E[] typedElements() {
        return (E[]) elements;
    }
