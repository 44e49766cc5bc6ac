import java.util.Locale;

/**
 * What a template knows about one element type. Equality, hashing and boxing are defined here once,
 * so that every container treats floats as their boxed types do.
 *
 * @param kind a primitive's keyword, or {@code Object}
 * @param variable the type variable that stands for an object type in this role
 */
public record ElementType(String kind, String variable) {
    public boolean isObject() {
        return kind.equals("Object");
    }

    public boolean isFloating() {
        return kind.equals("float") || kind.equals("double");
    }

    /** The type's part in a class name, such as {@code Int}. */
    public String name() {
        return kind.substring(0, 1).toUpperCase(Locale.ROOT) + kind.substring(1);
    }

    /** The type in a signature. */
    public String type() {
        return isObject() ? variable : kind;
    }

    /** The type as a type argument. */
    public String boxed() {
        return switch (kind) {
            case "Object" -> variable;
            case "int" -> "Integer";
            case "char" -> "Character";
            default -> name();
        };
    }

    /** The type of the array that stores it. */
    public String array() {
        return isObject() ? "@Nullable Object[]" : kind + "[]";
    }

    public String arrayType() {
        return "ArrayType." + kind.toUpperCase(Locale.ROOT);
    }

    /** The declaration of the type variable, or nothing. Keys are never null. */
    public String declaration() {
        if (!isObject()) {
            return "";
        }
        return variable.equals("K") ? variable : variable + " extends @Nullable Object";
    }

    public int bits() {
        return switch (kind) {
            case "byte" -> 8;
            case "short", "char" -> 16;
            case "long", "double" -> 64;
            default -> 32;
        };
    }

    public String equal(String a, String b) {
        return switch (kind) {
            case "Object" -> "Objects.equals(%s, %s)".formatted(a, b);
            case "float" -> "Float.floatToIntBits(%s) == Float.floatToIntBits(%s)".formatted(a, b);
            case "double" ->
                    "Double.doubleToLongBits(%s) == Double.doubleToLongBits(%s)".formatted(a, b);
            default -> a + " == " + b;
        };
    }

    public String unequal(String a, String b) {
        return isObject() ? "!" + equal(a, b) : equal(a, b).replace(" == ", " != ");
    }

    public String hash(String value) {
        return (isObject() ? "Objects" : boxed()) + ".hashCode(" + value + ")";
    }

    /** The value as the integer of the same width, bit for bit. */
    public String toBits(String value) {
        return switch (kind) {
            case "float" -> "Float.floatToRawIntBits(" + value + ")";
            case "double" -> "Double.doubleToRawLongBits(" + value + ")";
            default -> value;
        };
    }

    public String fromBits(String bits) {
        return switch (kind) {
            case "float" -> "Float.intBitsToFloat(" + bits + ")";
            case "double" -> "Double.longBitsToDouble(" + bits + ")";
            default -> bits;
        };
    }

    public String consumer() {
        return isObject() ? "Consumer<? super " + variable + ">" : name() + "Consumer";
    }

    public String comparator() {
        return isObject() ? "Comparator<? super " + variable + ">" : name() + "Comparator";
    }

    /** Natural order for a primitive: as the boxed type's, so -0.0 precedes 0.0 and NaN is last. */
    public String less(String a, String b) {
        return isFloating() ? "%s.compare(%s, %s) < 0".formatted(boxed(), a, b) : a + " < " + b;
    }

    public String predicate() {
        return isObject() ? "Predicate<? super " + variable + ">" : name() + "Predicate";
    }

    /** The functional interface from this type to {@code result}: the JDK's, where it has one. */
    public String functionTo(ElementType result) {
        if (isObject()) {
            return "To" + result.name() + "Function<? super " + variable + ">";
        }
        if (result.isObject()) {
            return name() + "Function<? extends " + result.variable + ">";
        }
        return name()
                + (kind.equals(result.kind) ? "UnaryOperator" : "To" + result.name() + "Function");
    }
}
