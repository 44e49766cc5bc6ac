package dev.coffer.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Headless Chromium with one tab, driven by the DevTools protocol over a pair of pipes. */
final class Chromium {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Path SHELL = Path.of("/bin/sh");

    /** Chromium wants its pipes as files 3 and 4, which Java cannot pass by itself. */
    private static final String WITH_PIPES = "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >&2";

    private final Process process;
    private final Path log;
    private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
    private final List<JsonNode> events = new ArrayList<>();
    private String session = "";
    private int lastId;

    /** Keeps the browser's profile and log in a folder. */
    Chromium(Path folder) throws IOException {
        assumeTrue(Files.isExecutable(SHELL), "Chromium is started through " + SHELL);
        List<String> words =
                new ArrayList<>(
                        List.of(
                                SHELL.toString(),
                                "-c",
                                WITH_PIPES,
                                program(),
                                "--headless",
                                "--remote-debugging-pipe",
                                "--disable-gpu",
                                "--disable-quic",
                                "--no-first-run",
                                "--no-startup-window",
                                "--disable-background-networking",
                                "--disable-component-update",
                                "--disable-sync",
                                "--host-resolver-rules=MAP * ~NOTFOUND",
                                "--user-data-dir=" + folder.resolve("profile")));
        // Chromium's sandbox does not start as root.
        if (System.getProperty("user.name").equals("root")) {
            words.add("--no-sandbox");
        }
        log = folder.resolve("chromium.log");
        process = new ProcessBuilder(words).redirectError(log.toFile()).start();
        Thread reader = new Thread(this::readMessages, "Chromium's output");
        reader.setDaemon(true);
        reader.start();
        String tab =
                call("Target.createTarget", Map.of("url", "about:blank")).get("targetId").asText();
        session =
                call("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
                        .get("sessionId")
                        .asText();
        for (String domain : List.of("Page", "Runtime", "Log")) {
            call(domain + ".enable", Map.of());
        }
        call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
    }

    /** Sends a command to the tab, and returns its result. */
    JsonNode call(String method, Map<String, ?> parameters) {
        var command = JSON.createObjectNode().put("id", ++lastId).put("method", method);
        command.set("params", JSON.valueToTree(parameters));
        if (!session.isEmpty()) {
            command.put("sessionId", session);
        }
        try {
            process.getOutputStream().write((command + "\0").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException closed) {
            throw new UncheckedIOException(closed);
        }
        JsonNode reply = receive();
        while (reply.path("id").asInt() != lastId) {
            reply = receive();
        }
        assertFalse(reply.has("error"), method + ": " + reply);
        return reply.get("result");
    }

    /** Waits for an event, unless it has come since {@link #forgetEvents}. */
    void await(String event) {
        while (events(event).isEmpty()) {
            receive();
        }
    }

    /** Returns the parameters of each event of a name that has come. */
    List<JsonNode> events(String name) {
        return events.stream()
                .filter(event -> event.get("method").asText().equals(name))
                .map(event -> event.get("params"))
                .toList();
    }

    void forgetEvents() {
        events.clear();
    }

    /** Chromium tidies up and ends when its input does. */
    void close() throws IOException, InterruptedException {
        List<ProcessHandle> helpers = process.descendants().toList();
        try {
            process.getOutputStream().close();
            process.waitFor(10, TimeUnit.SECONDS);
        } finally {
            helpers.forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
        }
    }

    private JsonNode receive() {
        try {
            String text = messages.poll(2, TimeUnit.MINUTES);
            assertNotNull(text, "Chromium does not answer");
            if (text.isEmpty()) {
                throw new AssertionError("Chromium has ended: " + Files.readString(log));
            }
            JsonNode message = JSON.readTree(text);
            if (message.has("method")) {
                events.add(message);
            }
            return message;
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }

    /** An empty message marks the end. */
    private void readMessages() {
        try (Scanner output = new Scanner(new InputStreamReader(process.getInputStream(), UTF_8))) {
            output.useDelimiter("\0").forEachRemaining(messages::add);
        }
        messages.add("");
    }

    /** One that is named must work; only the search of PATH may end in a skip. */
    private static String program() {
        String named = System.getenv().getOrDefault("COFFER_CHROMIUM", "");
        if (!named.isEmpty()) {
            return named;
        }
        Optional<Path> found =
                Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                        .flatMap(
                                folder ->
                                        Stream.of("chromium", "chromium-browser", "google-chrome")
                                                .map(name -> Path.of(folder, name)))
                        .filter(Files::isExecutable)
                        .findFirst();
        assumeTrue(
                found.isPresent(),
                "no chromium on PATH: install it, or name it in COFFER_CHROMIUM");
        return found.orElseThrow().toString();
    }
}
