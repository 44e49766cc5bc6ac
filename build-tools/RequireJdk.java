import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Stops the build with advice when the newest installed JDK is too old. Runs on Java 11 and up. */
public final class RequireJdk {
    private RequireJdk() {}

    public static void main(String[] args) throws IOException {
        if (Runtime.version().feature() < 25) {
            System.err.print(Files.readString(Path.of(args[0])));
            System.exit(1);
        }
    }
}
