package dev.coffer.internal.marks;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a class that no other serializer can rebuild. Each of them throws with the advice. */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface StaysBehind {
    String USE_SAVES =
            "Send the bytes of Saves.toBytes instead, and load them with Saves.read into one that"
                    + " you have declared alike";

    /** Says what to do instead. */
    String value() default USE_SAVES;
}
