package dev.coffer.contract;

import static java.util.stream.Collectors.joining;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.view.MapView;
import dev.coffer.memory.Container;
import dev.coffer.table.Index;
import dev.coffer.table.Table;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Spliterator;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.BaseStream;
import java.util.stream.Stream;

/**
 * Shuts a container's gate, and calls every public method of it and of its helpers: views,
 * iterators, columns, indexes and so on. It also passes each to the methods of a sound container.
 * It notes the calls that return.
 */
public final class Interrogation {
    /** These do not depend on the contents. */
    private static final Pattern INDEPENDENT =
            Pattern.compile(
                    String.join(
                            "|",
                            // What reports show.
                            "name|setName|allocator|storageBytes|usedBytes|spillCount|isBusy",
                            "capacity|byteCapacity|highWaterMark|byteHighWaterMark",
                            // Rules and declarations.
                            "isFixed|isCircular|isUnique|comparator|hashing|chunkSize|index",
                            "columns|indexes|orderedBy|hashedBy|descending|bytesFor|emptyCopy",
                            "set\\w*Codec|onEvict|placedAt|struct|stride",
                            // What a helper knows of itself.
                            "head|hasPrevious|nextIndex|previousIndex",
                            "characteristics|hasCharacteristics|getComparator",
                            // One is for serializers, and no caller can tell if the other has run.
                            "readExternal|sweep"));

    private static final Pattern HELPER =
            Pattern.compile(
                    "dev\\.coffer\\.(?!memory|testing|save|function).*(?<!Allocator|Stats)");

    private static final Map<Class<?>, List<Method>> METHODS = new ConcurrentHashMap<>();
    private static final Map<Class<?>, Boolean> HELPERS = new ConcurrentHashMap<>();

    private final Consumer<AbstractContainer<?>> shut;
    private final Set<String> answers = new TreeSet<>();
    private final MadeUpArguments madeUp = new MadeUpArguments(() -> {});

    public Interrogation(Consumer<AbstractContainer<?>> shut) {
        this.shut = shut;
    }

    /** Returns the calls that did not throw, one to a line. */
    public String answers() {
        return String.join("\n", answers);
    }

    public <C extends Container<C>> void question(Subject<C> subject) {
        question(() -> subject.filled(subject.plain(), 3), C::release, Interrogation::coreOf);
    }

    public <T> void question(
            Supplier<T> filled, Consumer<T> release, Function<T, AbstractContainer<?>> core) {
        // Most of the time goes into stack traces, and another thread's are far shorter.
        CompletableFuture.runAsync(() -> questionHere(filled, release, core)).join();
    }

    private <T> void questionHere(
            Supplier<T> filled, Consumer<T> release, Function<T, AbstractContainer<?>> core) {
        T hollow = filled.get();
        List<Object> early = familyOf(hollow);
        release.accept(hollow);
        shut.accept(core.apply(hollow));
        List<Object> late = familyOf(hollow);
        for (List<Object> family : List.of(early, late)) {
            family.forEach(target -> callAll(target, family));
        }
        T empty = filled.get();
        release.accept(empty);
        compareAll(late, familyOf(empty));
        passAll(late, () -> familyOf(filled.get()));
    }

    public static AbstractContainer<?> coreOf(Container<?> container) {
        return (AbstractContainer<?>) container;
    }

    /** Returns the public methods that may depend on the contents. */
    public static List<Method> methodsOf(Object target) {
        return METHODS.computeIfAbsent(target.getClass(), Interrogation::findMethods);
    }

    /** Returns a container and a helper of each class that can be reached from it. */
    public List<Object> familyOf(Object container) {
        List<Object> family = new ArrayList<>(List.of(container));
        if (container instanceof Table table) {
            family.addAll(table.columns());
            family.addAll(table.indexes());
        }
        family.addAll(structuresOn(container));
        Set<Class<?>> known = new HashSet<>(family.stream().map(Object::getClass).toList());
        for (int index = 0; index < family.size(); index++) {
            Object target = family.get(index);
            for (Method method : methodsOf(target)) {
                if (givesHelper(method)) {
                    Object result =
                            call(
                                    target,
                                    method,
                                    madeUp.of(target, method, MadeUpArguments.RISING, family));
                    if (isHelper(result) && known.add(result.getClass())) {
                        family.add(result);
                    }
                }
            }
        }
        return family;
    }

    private static List<Object> structuresOn(Object pool) {
        String name = pool.getClass().getName();
        List<Object> structures = new ArrayList<>();
        for (String kind : List.of("LinkedList", "SinglyLinkedList")) {
            try {
                if (name.endsWith("NodePool")) {
                    Constructor<?> maker =
                            Class.forName(name.replace("NodePool", kind))
                                    .getConstructor(pool.getClass());
                    structures.add(maker.newInstance(pool));
                }
            } catch (InvocationTargetException refused) {
                // A hollow pool takes no new list.
            } catch (ReflectiveOperationException failure) {
                throw new LinkageError(name, failure);
            }
        }
        return structures;
    }

    private void callAll(Object target, List<Object> family) {
        for (Method method : methodsOf(target)) {
            // Nothing equals an object of another kind, and an index prints only its name.
            if (method.getName().equals("equals")
                    || (target instanceof Index && method.getName().equals("toString"))) {
                continue;
            }
            for (int variant = 0; variant < (method.getParameterCount() == 0 ? 1 : 3); variant++) {
                if (isAnswer(
                        method, call(target, method, madeUp.of(target, method, variant, family)))) {
                    answers.add(describe(target, method));
                }
            }
        }
    }

    private void compareAll(List<Object> hollow, List<Object> empty) {
        for (Object one : hollow) {
            for (Object other : empty) {
                for (Method method : methodsOf(one)) {
                    if (one.getClass() == other.getClass()
                            && method.getName().equals("equals")
                            && (isAnswer(method, call(one, method, other))
                                    || isAnswer(method, call(other, method, one)))) {
                        answers.add(describe(one, method));
                    }
                }
            }
        }
    }

    /** A call that throws leaves the sound container as it was, so that it can serve again. */
    private void passAll(List<Object> hollow, Supplier<List<Object>> families) {
        List<Object> sound = families.get();
        for (int member = 0; member < sound.size(); member++) {
            for (Method method : methodsOf(sound.get(member))) {
                for (Object argument : hollow) {
                    if (accepts(sound.get(member), method, argument, sound)) {
                        answers.add(
                                describe(sound.get(member), method) + " given " + nameOf(argument));
                        sound = families.get();
                    }
                }
            }
        }
    }

    private boolean accepts(Object target, Method method, Object hollow, List<Object> sound) {
        // A view turns away the elements of another kind of view by their type alone.
        if (target instanceof Collection
                && !(hollow instanceof Container)
                && !(target instanceof Container)
                && hollow.getClass() != target.getClass()) {
            return false;
        }
        Class<?>[] types = method.getParameterTypes();
        for (int place = 0; place < types.length; place++) {
            if (types[place] != Object.class && types[place].isInstance(hollow)) {
                Object[] arguments = madeUp.of(target, method, 1, sound);
                // A text is sure to be found in itself.
                Arrays.setAll(
                        arguments, at -> types[at].isInstance(target) ? target : arguments[at]);
                arguments[place] = hollow;
                if (isAnswer(method, call(target, method, arguments))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** An iterator that is out of date claims to have more, so that its {@code next} throws. */
    private static boolean isAnswer(Method method, Object result) {
        return !(result instanceof Exception)
                && !(givesHelper(method) && isHelper(result))
                && !(method.getName().equals("hasNext") && result.equals(true));
    }

    /** Returns the result, or what was thrown. A lazy result of the JDK's is used at once. */
    public static Object call(Object target, Method method, Object... arguments) {
        try {
            Object result = method.invoke(target, arguments);
            return isHelper(result) ? result : use(result);
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof Exception refusal) {
                return refusal;
            }
            throw new AssertionError(describe(target, method), thrown);
        } catch (IllegalStateException refusal) {
            return refusal;
        } catch (IllegalAccessException closed) {
            throw new LinkageError(method.toString(), closed);
        }
    }

    private static boolean givesHelper(Method method) {
        Class<?> type = method.getReturnType();
        return isHelperClass(type)
                || type == CharSequence.class
                || Iterable.class.isAssignableFrom(type)
                || Iterator.class.isAssignableFrom(type)
                || Spliterator.class.isAssignableFrom(type)
                || Map.class.isAssignableFrom(type);
    }

    private static boolean isHelper(Object result) {
        return result != null
                && !(result instanceof Throwable || result instanceof Enum)
                && isHelperClass(result.getClass());
    }

    private static boolean isHelperClass(Class<?> type) {
        return HELPERS.computeIfAbsent(type, key -> HELPER.matcher(key.getName()).matches());
    }

    private static Object use(Object result) {
        if (result instanceof BaseStream<?, ?> stream) {
            return stream.iterator().hasNext();
        }
        if (result instanceof Spliterator<?> walk) {
            return walk.tryAdvance(element -> {});
        }
        if (result instanceof Iterator<?> walk) {
            return walk.hasNext();
        }
        return result instanceof Collection<?> view ? view.size() : result;
    }

    private static List<Method> findMethods(Class<?> type) {
        return Stream.of(type.getMethods())
                .filter(method -> !Modifier.isStatic(method.getModifiers()))
                .filter(method -> method.getDeclaringClass() != Object.class)
                .filter(method -> !INDEPENDENT.matcher(method.getName()).matches())
                // Users see only a Map, which has no such methods.
                .filter(
                        method ->
                                method.getDeclaringClass() != MapView.class
                                        || !method.getName().endsWith("At"))
                .filter(Method::trySetAccessible)
                .sorted(Comparator.comparing(Method::getName))
                .toList();
    }

    public static String describe(Object target, Method method) {
        return Stream.of(method.getParameterTypes())
                .map(Class::getSimpleName)
                .collect(joining(", ", nameOf(target) + "." + method.getName() + "(", ")"));
    }

    private static String nameOf(Object object) {
        String name = object.getClass().getName();
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
