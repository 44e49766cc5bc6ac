# Rules that Android's build reads from the jar. build-tools/android/ShrunkGame.java tests them.

# Core calls these only if the program brings them, or only on a JVM.
-dontwarn com.esotericsoftware.kryo.**
-dontwarn com.fasterxml.jackson.**
-dontwarn tools.jackson.**
-dontwarn org.jspecify.annotations.**
-dontwarn java.lang.ProcessHandle*

# Messages, reports and saves name containers by class, and a budget charges them by their fields.
-if class dev.coffer.**
-keep class dev.coffer.<1> { !static <fields>; }
-keepattributes InnerClasses,EnclosingMethod

# A checksum names an enum's class, and a save names its constants.
-keep,allowshrinking,allowoptimization enum *
-keepclassmembers enum * { public static **[] values(); }

# A history makes copies of elements, and a save asks whether a composite overrides copyFrom.
-keepclassmembers class * implements dev.coffer.Restorable { <init>(); }
-keepclassmembers class * extends dev.coffer.Composite { void copyFrom(***); }

# What other serializers find by reflection.
-keepattributes RuntimeVisibleAnnotations,AnnotationDefault,Signature
-keep class dev.coffer.internal.foreign.*Form* { *; }
-keep @interface dev.coffer.** { *; }
-keepclassmembers class dev.coffer.** {
    public <init>();
    static final long serialVersionUID;
    *** writeReplace();
    *** jsonForm();
    void addJsonForm(***);
    @com.fasterxml.jackson.annotation.JsonValue <methods>;
}
