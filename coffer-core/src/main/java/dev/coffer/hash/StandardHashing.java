package dev.coffer.hash;

import dev.coffer.internal.TextKeys;

/** The strategies that {@link Hashing} offers. */
enum StandardHashing implements Hashing<Object> {
    NATURAL {
        @Override
        @SuppressWarnings("EnumOrdinal")
        public int hash(Object key) {
            // Strings first: that call stays direct however many key classes a program has.
            if (key instanceof String text) {
                return text.hashCode();
            }
            return key instanceof Enum<?> constant ? constant.ordinal() : key.hashCode();
        }

        @Override
        public boolean equal(Object a, Object b) {
            return a instanceof String text ? text.equals(b) : a.equals(b);
        }
    },

    IDENTITY {
        @Override
        public int hash(Object key) {
            return System.identityHashCode(key);
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equal(Object a, Object b) {
            return a == b;
        }
    },

    CASE_BLIND {
        @Override
        public int hash(Object key) {
            return key instanceof String text ? TextKeys.hash(text, 0, text.length(), true) : 0;
        }

        @Override
        public boolean equal(Object a, Object b) {
            return a instanceof String text
                    && b instanceof String other
                    && TextKeys.matches(text, 0, text.length(), other, true);
        }
    }
}
