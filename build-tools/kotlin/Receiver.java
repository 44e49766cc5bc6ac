import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of Coffer's public types, and how Kotlin spells it and the types in its methods. */
record Receiver(Class<?> type) {
    String name() {
        return type.getSimpleName();
    }

    boolean is(Class<?> supertype) {
        return supertype.isAssignableFrom(type);
    }

    /** The type with its own variables, such as {@code IntObjectMap<V>}. */
    String use() {
        return type.getName() + arguments();
    }

    String useWithStars() {
        return type.getName() + variables(variable -> "*");
    }

    String arguments() {
        return variables(TypeVariable::getName);
    }

    /** The variables' declarations, such as {@code <K : Any, V>}, or nothing. */
    String parameters() {
        return variables(this::declare);
    }

    /** Returns the public instance methods of a name, in an order that no JVM changes. */
    Stream<Method> methods(String name) {
        return Arrays.stream(type.getMethods())
                .filter(method -> method.getName().equals(name))
                .filter(method -> !method.isBridge() && !Modifier.isStatic(method.getModifiers()))
                .sorted(Comparator.comparing(Method::toString));
    }

    Optional<Method> method(String name, Class<?>... parameters) {
        return methods(name)
                .filter(method -> Arrays.equals(method.getParameterTypes(), parameters))
                .findFirst();
    }

    String spell(Type spelled) {
        if (spelled instanceof TypeVariable<?> variable) {
            return variable.getGenericDeclaration() == type
                    ? variable.getName()
                    : spell(argumentFor(variable, type).orElseThrow());
        }
        if (spelled instanceof Class<?> primitive && primitive.isPrimitive()) {
            String keyword = primitive.getName();
            return keyword.substring(0, 1).toUpperCase(Locale.ROOT) + keyword.substring(1);
        }
        if (spelled == Object.class) {
            return "Any?";
        }
        if (spelled == UUID.class) {
            return UUID.class.getName();
        }
        throw new IllegalArgumentException(name() + ": teach Receiver to spell " + spelled);
    }

    private String declare(TypeVariable<?> variable) {
        AnnotatedType bound = variable.getAnnotatedBounds()[0];
        if (bound.getType() != Object.class) {
            throw new IllegalArgumentException(name() + ": teach Receiver to spell " + bound);
        }
        return variable.getName() + (bound.isAnnotationPresent(Nullable.class) ? "" : " : Any");
    }

    private String variables(Function<TypeVariable<?>, String> spelling) {
        return type.getTypeParameters().length == 0
                ? ""
                : Arrays.stream(type.getTypeParameters())
                        .map(spelling)
                        .collect(Collectors.joining(", ", "<", ">"));
    }

    /** Returns what a class, or a class above it, passes for a variable of a supertype. */
    private static Optional<Type> argumentFor(TypeVariable<?> variable, Class<?> below) {
        List<Type> supertypes = new ArrayList<>(List.of(below.getGenericInterfaces()));
        Optional.ofNullable(below.getGenericSuperclass()).ifPresent(supertypes::add);
        for (Type supertype : supertypes) {
            Class<?> raw =
                    (Class<?>)
                            (supertype instanceof ParameterizedType generic
                                    ? generic.getRawType()
                                    : supertype);
            int index = List.<Type>of(raw.getTypeParameters()).indexOf(variable);
            Optional<Type> argument =
                    index >= 0 && supertype instanceof ParameterizedType generic
                            ? Optional.of(generic.getActualTypeArguments()[index])
                            : argumentFor(variable, raw);
            if (argument.isPresent()) {
                return argument;
            }
        }
        return Optional.empty();
    }
}
