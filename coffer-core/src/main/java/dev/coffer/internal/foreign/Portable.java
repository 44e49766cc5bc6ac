package dev.coffer.internal.foreign;

import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;

/**
 * Makes a container serializable. The final classes implement it, and their base classes do not, so
 * that no stream names an internal class.
 *
 * @hidden
 */
public interface Portable extends Externalizable {
    /** For serializers. It writes the contents and the rules, and never the allocator. */
    @Override
    default void writeExternal(ObjectOutput out) throws IOException {
        Parcel.write(this, out);
    }

    /**
     * For serializers. It throws unless this was just made by the constructor without arguments.
     */
    @Override
    default void readExternal(ObjectInput in) throws IOException, ClassNotFoundException {
        Parcel.read(this, in);
    }
}
