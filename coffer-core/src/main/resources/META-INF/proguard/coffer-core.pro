# Rules that Android's build reads from the jar.

# Core calls these only if the program brings them, or only on a JVM.
-dontwarn com.esotericsoftware.kryo.**
-dontwarn com.fasterxml.jackson.**
-dontwarn tools.jackson.**
-dontwarn org.jspecify.annotations.**
-dontwarn java.lang.ProcessHandle*

# Messages, reports and saves name containers by class, and a budget charges them by their fields.
-keep,allowshrinking class dev.coffer.**
-keepclassmembers class dev.coffer.** { !static <fields>; }

# Checksums and saves name enum constants, and a history makes copies of elements.
-keepclassmembers enum * { public static **[] values(); }
-keepclassmembers class * implements dev.coffer.Restorable { <init>(); }
