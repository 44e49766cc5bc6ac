<#-- How a deque keeps its head and ring as elements come and go. The class Ring moves the elements.
     Needs: sequence.ftl; the fields `elements`, `head`, `ring` and `circular`; and `isFull`. -->
    @Override
    protected void moveApart(int index, int count) {
        head = Ring.moveApart(elements, head, ring, size, index, count);
    }

    @Override
    protected void moveTogether(int from, int to) {
        head = Ring.moveTogether(elements, head, ring, size, from, to);
    }

    @Override
    protected void clearElements() {
<#if object>
        Ring.forget(elements, head, ring, size);
</#if>
        head = 0;
    }

    @Override
    protected void copyElements(${self} source) {
        source.copyOut(0, source.size, elements, 0);
    }

    @Override
    protected void takeFixedRules(${self} original) {
        circular = original.circular;
    }

    @Override
    protected void swapState(${self} other) {
        if (circular != other.circular) {
            throw new IllegalArgumentException("swap needs two circular deques or two that are not: use copyFrom");
        }
        int myHead = head;
        head = other.head;
        other.head = myHead;
        int myRing = ring;
        ring = other.ring;
        other.ring = myRing;
    }

    @Override
    protected int room() {
        return ring;
    }

    @Override
    protected void arrange(int capacity) {
        head = Ring.resize(elements, head, ring, size, capacity);
        ring = capacity;
    }

    @Override
    protected void forgetArrangement() {
        head = 0;
        ring = 0;
    }

    @Override
    protected boolean evictsWhenFull() {
        return circular;
    }

    @Override
    protected void validateElements() {
        require(head == 0 || (head > 0 && head < ring), "the head is outside the ring");
<#if object>
        for (int index = size; index < elements.length; index++) {
            require(elements[index < ring ? slot(index) : index] == null, "a removed element is still reachable");
        }
</#if>
    }

    private int slot(int index) {
        return Ring.slot(head, ring, index);
    }

    /** Returns whether an offer must be turned down. */
    private boolean refusesOffer() {
        checkWritable();
        return size == refusesAbove() && !circular;
    }

    /** Adds a slot at the front and returns it. It may replace the array. */
    private int openFirst() {
        int count = size;
        if (count >= threshold() && mustOverwrite()) {
            closeLast();
            count--;
        }
        size = count + 1;
        head = (head == 0 ? ring : head) - 1;
        return head;
    }

    /** Adds a slot at the back and returns it. It may replace the array. */
    private int openLast() {
        int index = size;
        if (index >= threshold() && mustOverwrite()) {
            int dropped = closeFirst();
            size = index;
            return dropped;
        }
        size = index + 1;
        return backSlot(index);
    }

    /** Removes the first slot and returns it, with its element still there. */
    private int closeFirst() {
        beforeClosing();
        int slot = head;
<#if E.bits() < 32>
        size--;
        // With elements this narrow, a mask in place of a test saves a third of a sliding window's time on ARM.
        int next = slot + 1;
        head = next & ((next - ring) >> 31);
<#else>
        // Lowering the size before moving the head halves the time of a sliding window on ARM.
        size--;
        head = slot + 1 == ring ? 0 : slot + 1;
</#if>
        return slot;
    }

    /** Removes the last slot and returns it, with its element still there. */
    private int closeLast() {
        beforeClosing();
        return backSlot(--size);
    }

    /** The lock covers a filter too, so the common path need not ask about that. */
    private void beforeClosing() {
        if (size == 0) {
            checkNotEmpty();
        }
        beforeRemoval();
    }

    /** As {@link #slot}, for the back of the deque, where a branch is predictable and faster. */
    private int backSlot(int index) {
        int unwrapped = head + index;
        return Integer.compareUnsigned(unwrapped, ring) < 0 ? unwrapped : unwrapped - ring;
    }

    /** Makes room for one more element, unless it has to take the place of another. */
    private boolean mustOverwrite() {
        checkWritable();
        if (circular && size == refusesAbove()) {
            return true;
        }
        makeRoomFor(1);
        setThreshold(ring);
        return false;
    }

    /** Appends a range of an array that the caller has checked. */
    private void appendRange(Object values, int from, int to) {
        int count = to - from;
        if (circular) {
            count = Math.min(count, refusesAbove());
            int kept = Math.min(size, refusesAbove() - count);
            makeRoomFor(kept + count - size);
            removeRange(0, size - kept);
        }
        insertRange(size, values, to - count, to);
    }

    /** Inserts a range of an array that the caller has checked. */
    private void insertRange(int index, Object values, int from, int to) {
        openGap(index, to - from);
        Ring.copyIn(elements, slot(index), ring, values, from, to - from);
    }

    /** Copies the elements {@code [from..to)} into an array. The caller has checked both ranges. */
    private void copyOut(int from, int to, Object destination, int destinationIndex) {
        checkReadable();
        Ring.copyOut(elements, slot(from), ring, destination, destinationIndex, to - from);
    }
