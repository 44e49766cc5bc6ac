package dev.coffer;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.coffer.contract.Subjects;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.save.Saves;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE =
            new ClassFileImporter()
                    .withImportOption(new ImportOption.DoNotIncludeTests())
                    .importPackages("dev.coffer");

    private static final class Families implements SliceAssignment {
        /** The machinery that is not named after the package that it serves. */
        private static final Map<String, String> SERVED =
                Map.of(
                        "readonly",
                        "coffer",
                        "sums",
                        "coffer",
                        "composite",
                        "coffer",
                        "storage",
                        "memory",
                        "strings",
                        "text",
                        "history",
                        "table");

        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            // Containers need the codecs beside it, and it needs every kind of state.
            if (type.isEquivalentTo(Saves.class)) {
                return SliceIdentifier.of("states");
            }
            String family = type.getPackageName().replaceAll(".*\\.", "");
            return SliceIdentifier.of(SERVED.getOrDefault(family, family));
        }

        @Override
        public String getDescription() {
            return "families";
        }
    }

    /** A family's package and its machinery under {@code internal} need each other. */
    @Test
    void familiesFormNoCycle() {
        slices().assignedFrom(new Families()).should().beFreeOfCycles().check(CORE);
    }

    @Test
    void coreStandsOnPlainJava() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.coffer..",
                        "java.lang",
                        "java.lang.annotation",
                        "java.lang.ref",
                        "java.lang.invoke",
                        "java.lang.reflect",
                        "java.io",
                        "java.math",
                        "java.net",
                        "java.time",
                        "java.nio",
                        "java.nio.channels",
                        "java.nio.charset",
                        "java.nio.file..",
                        "java.util..",
                        "org.jspecify..",
                        "com.fasterxml.jackson..",
                        "tools.jackson..",
                        "com.esotericsoftware.kryo..")
                .check(CORE);
    }

    /** The JVM skips an annotation whose class is absent, and only a library loads its own form. */
    @Test
    void coreRunsWithoutTheSerializers() {
        String forms = ".*\\.(Kryo|Jackson.)Form.*";
        DescribedPredicate<JavaClass> foreign =
                resideInAnyPackage("com.esotericsoftware..", "..jackson..").or(nameMatching(forms));
        noClasses()
                .that()
                .haveNameNotMatching(forms)
                .should()
                .accessClassesThat(foreign)
                .orShould()
                .beAssignableTo(foreign)
                .check(CORE);
    }

    @Test
    void algorithmsSeeOnlyArrays() {
        noClasses()
                .that()
                .resideInAPackage("..algorithm")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..memory", "..storage", "..sequence", "..hash", "..ordered")
                .check(CORE);
    }

    @Test
    void containersAreFinal() {
        classes()
                .that()
                .areAssignableTo(Container.class)
                .and()
                .doNotHaveModifier(JavaModifier.ABSTRACT)
                .should()
                .haveModifier(JavaModifier.FINAL)
                .check(CORE);
    }

    @Test
    void everyContainerIsInTheContractSuite() {
        Set<String> shipped =
                CORE.stream()
                        .filter(type -> type.isAssignableTo(Container.class))
                        .filter(type -> type.getModifiers().contains(JavaModifier.FINAL))
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(type -> !type.getPackageName().contains(".internal"))
                        .map(type -> type.getName())
                        .collect(Collectors.toSet());
        Set<String> checked =
                Subjects.all().stream()
                        .map(
                                subject ->
                                        subject.growable(ArrayAllocator.plain())
                                                .getClass()
                                                .getName())
                        .collect(Collectors.toSet());
        assertEquals(shipped, checked);
    }
}
