package dev.coffer.cli;

import dev.coffer.examples.netplay.Peer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * {@code coffer netplay}: hosts a game on loopback, and starts a second process that joins late.
 */
@Command(
        name = "netplay",
        description = "Plays a game between two processes, of which one joins late.")
final class NetplayCommand implements Callable<Integer> {
    private static final int WAIT_MILLIS = 60_000;

    /** Only the host passes this, to the process that it starts. */
    @Option(names = "--join", hidden = true)
    private @Nullable Integer port;

    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandSpec spec;

    @Override
    public Integer call() throws CommandFailure {
        try {
            if (port == null) {
                report(host());
            } else {
                try (Socket host = new Socket(InetAddress.getLoopbackAddress(), port)) {
                    Peer.join(host);
                }
            }
        } catch (IOException failure) {
            throw new CommandFailure("the game broke off: " + failure.getMessage());
        }
        return ExitCode.OK;
    }

    private static Peer.Ending host() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            server.setSoTimeout(WAIT_MILLIS);
            Process process =
                    new ProcessBuilder(
                                    Path.of(System.getProperty("java.home"), "bin", "java")
                                            .toString(),
                                    "-cp",
                                    System.getProperty("java.class.path"),
                                    Coffer.class.getName(),
                                    "netplay",
                                    "--join=" + server.getLocalPort())
                            .redirectError(ProcessBuilder.Redirect.INHERIT)
                            .start();
            try (Socket guest = server.accept()) {
                return Peer.host(guest);
            } finally {
                process.destroy();
            }
        }
    }

    private void report(Peer.Ending ending) throws CommandFailure {
        spec.commandLine()
                .getOut()
                .printf(
                        Locale.ROOT,
                        "The guest joined at frame %,d of %,d. The host rolled back %,d times.%n"
                                + "host   %016x%nguest  %016x%n",
                        Peer.JOIN_FRAME,
                        Peer.FRAMES,
                        ending.rollbacks(),
                        ending.checksum(),
                        ending.othersChecksum())
                .flush();
        if (ending.checksum() != ending.othersChecksum()) {
            throw new CommandFailure("the two went out of step");
        }
    }
}
