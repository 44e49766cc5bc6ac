package dev.coffer.internal.platform;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Stream;

/** Reflects on records and sealed types. Android's compiler turns both into plain classes. */
public final class Records {
    /** One component of a record. */
    public record Component(String name, Class<?> type, Type genericType, Method accessor) {}

    private Records() {}

    public static boolean isRecord(Class<?> type) {
        return !Platform.IS_ANDROID && OnJvm.isRecord(type);
    }

    /** The type must be a record's. */
    public static List<Component> componentsOf(Class<?> type) {
        return OnJvm.componentsOf(type);
    }

    /** Returns none unless the type is sealed. */
    public static List<Class<?>> permittedBy(Class<?> type) {
        return Platform.IS_ANDROID ? List.of() : OnJvm.permittedBy(type);
    }

    @JvmOnly
    private static final class OnJvm {
        static boolean isRecord(Class<?> type) {
            return type.isRecord();
        }

        static List<Component> componentsOf(Class<?> type) {
            return Stream.of(type.getRecordComponents()).map(OnJvm::describe).toList();
        }

        static List<Class<?>> permittedBy(Class<?> type) {
            return type.isSealed() ? List.of(type.getPermittedSubclasses()) : List.of();
        }

        private static Component describe(RecordComponent component) {
            return new Component(
                    component.getName(),
                    component.getType(),
                    component.getGenericType(),
                    component.getAccessor());
        }
    }
}
