package dev.coffer.testing;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Loads Coffer's classes again, so that they tell {@link StepCounter} of each call, each turn of a
 * loop, and each element that they make or have the JDK copy, fill or search.
 */
final class CountingLoader extends ClassLoader {
    private static final String COUNTER = Type.getInternalName(StepCounter.class);

    CountingLoader(ClassLoader parent) {
        super(parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
            throws ClassNotFoundException {
        if (!name.startsWith("dev.coffer.") || name.equals(StepCounter.class.getName())) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        ClassNode type = new ClassNode();
        try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
            new ClassReader(in).accept(type, 0);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
        type.methods.forEach(CountingLoader::instrument);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        byte[] bytes = writer.toByteArray();
        return defineClass(name, bytes, 0, bytes.length);
    }

    private static void instrument(MethodNode method) {
        InsnList code = method.instructions;
        Set<LabelNode> passed = new HashSet<>();
        for (AbstractInsnNode instruction : code.toArray()) {
            int opcode = instruction.getOpcode();
            if (instruction instanceof LabelNode label) {
                passed.add(label);
            } else if (instruction instanceof JumpInsnNode jump && passed.contains(jump.label)) {
                code.insertBefore(jump, tell("step", "()V"));
            } else if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY) {
                code.insertBefore(instruction, new InsnNode(Opcodes.DUP));
                code.insertBefore(instruction, new InsnNode(Opcodes.I2L));
                code.insertBefore(instruction, tell("elements", "(J)V"));
            } else if (instruction instanceof MethodInsnNode call) {
                code.insertBefore(call, new Call(call, method.maxLocals).counting());
            }
        }
        if (code.size() > 0) {
            code.insert(tell("step", "()V"));
        }
    }

    private static MethodInsnNode tell(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, COUNTER, name, descriptor);
    }

    /** One call, whose arguments go through spare locals so that the counter can see them. */
    private static final class Call {
        private final MethodInsnNode call;
        private final Type[] arguments;
        private final int firstSpare;
        private final InsnList code = new InsnList();

        Call(MethodInsnNode call, int firstSpare) {
            this.call = call;
            this.arguments = Type.getArgumentTypes(call.desc);
            this.firstSpare = firstSpare;
        }

        InsnList counting() {
            switch (call.owner) {
                case "java/lang/System" -> {
                    if (call.name.equals("arraycopy")) {
                        length(4);
                    }
                }
                case "java/lang/foreign/MemorySegment" -> {
                    if (call.name.equals("copy")) {
                        length(arguments.length - 1);
                    }
                }
                case "java/util/Arrays" -> countArrays();
                case "java/util/List",
                        "java/util/ArrayList",
                        "java/util/Collection",
                        "java/util/Deque",
                        "java/util/ArrayDeque" ->
                        countCollection();
                default -> {}
            }
            if (code.size() > 0) {
                for (int index = 0; index < arguments.length; index++) {
                    code.insert(local(Opcodes.ISTORE, index));
                    code.add(local(Opcodes.ILOAD, index));
                }
            }
            return code;
        }

        private void countArrays() {
            if (call.name.equals("copyOf")) {
                length(1);
            } else if (call.name.matches("fill|sort|copyOfRange|hashCode")) {
                if (arguments.length >= 3) {
                    code.add(local(Opcodes.ILOAD, 2));
                    code.add(local(Opcodes.ILOAD, 1));
                    code.add(new InsnNode(Opcodes.ISUB));
                    code.add(new InsnNode(Opcodes.I2L));
                    code.add(tell("elements", "(J)V"));
                } else {
                    code.add(local(Opcodes.ILOAD, 0));
                    code.add(tell("scan", "(Ljava/lang/Object;)V"));
                }
            }
        }

        private void countCollection() {
            if (call.getOpcode() == Opcodes.INVOKESTATIC) {
                return;
            }
            if (call.name.matches("add|remove") && call.desc.startsWith("(I")) {
                code.add(new InsnNode(Opcodes.DUP));
                code.add(local(Opcodes.ILOAD, 0));
                code.add(tell("shift", "(Ljava/lang/Object;I)V"));
            } else if (call.name.matches("contains|indexOf|lastIndexOf|remove|removeIf|toArray")
                    && !call.desc.equals("()Ljava/lang/Object;")) {
                code.add(new InsnNode(Opcodes.DUP));
                code.add(tell("scan", "(Ljava/lang/Object;)V"));
            }
        }

        private void length(int argument) {
            code.add(local(Opcodes.ILOAD, argument));
            if (arguments[argument].getSort() == Type.INT) {
                code.add(new InsnNode(Opcodes.I2L));
            }
            code.add(tell("elements", "(J)V"));
        }

        private VarInsnNode local(int opcode, int argument) {
            return new VarInsnNode(
                    arguments[argument].getOpcode(opcode), firstSpare + 2 * argument);
        }
    }
}
