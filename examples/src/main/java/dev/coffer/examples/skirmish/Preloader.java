package dev.coffer.examples.skirmish;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/**
 * Does at the start what the JVM would do in some later frame, on that frame's thread: it loads
 * classes when they are first needed, and makes all of a class's string constants when it first
 * optimises one of its methods. That is a few kilobytes in all, but no warm-up is sure to cover it.
 */
final class Preloader {
    /** Held, because the JVM forgets an interned string that nothing refers to. */
    private static final Set<String> CONSTANTS = new HashSet<>();

    private static final Set<Class<?>> SEEN = new HashSet<>();

    private Preloader() {}

    /** Preloads a class, and all that it leads to through Coffer's own classes. */
    static synchronized void preload(Class<?> type) {
        if (!SEEN.add(type)) {
            return;
        }
        if (Modifier.isAbstract(type.getModifiers())) {
            internStubMessages(type);
        }
        String file = "/" + type.getName().replace('.', '/') + ".class";
        try (InputStream in = Objects.requireNonNull(type.getResourceAsStream(file), file)) {
            for (PoolEntry entry : ClassFile.of().parse(in.readAllBytes()).constantPool()) {
                if (entry instanceof StringEntry text) {
                    CONSTANTS.add(text.stringValue().intern());
                } else if (entry instanceof ClassEntry used
                        && used.asSymbol().isClassOrInterface()
                        && type.getName().startsWith("dev.coffer.")) {
                    String name = used.asInternalName().replace('/', '.');
                    if (name.startsWith("dev.coffer.") || name.startsWith("java.")) {
                        preload(Class.forName(name, false, type.getClassLoader()));
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(type + " uses a class that is missing", e);
        }
    }

    /**
     * For each interface method that a class leaves open, HotSpot may add a stub that throws. Their
     * messages are constants of the class too, though they are not in its file.
     */
    private static void internStubMessages(Class<?> type) {
        for (Method method : type.getMethods()) {
            if (Modifier.isAbstract(method.getModifiers())) {
                String owner = type.getName().replace('.', '/');
                MethodType shape =
                        MethodType.methodType(method.getReturnType(), method.getParameterTypes());
                String name = owner + "." + method.getName() + shape.descriptorString();
                CONSTANTS.add(("Method " + name + " is abstract").intern());
            }
        }
    }
}
