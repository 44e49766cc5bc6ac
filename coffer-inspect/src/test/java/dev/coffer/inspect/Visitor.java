package dev.coffer.inspect;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Does with a page what a person can: looks, presses keys, and uses the mouse. */
final class Visitor {
    enum Key {
        TAB("Tab", 9, ""),
        ENTER("Enter", 13, "\r"),
        ESCAPE("Escape", 27, "");

        private final String name;
        private final int code;
        private final String text;

        Key(String name, int code, String text) {
            this.name = name;
            this.code = code;
            this.text = text;
        }
    }

    private static final int HEIGHT = 900;

    private final Chromium browser;

    Visitor(Chromium browser) {
        this.browser = browser;
    }

    /** Opens a page in a light window of a width. */
    void open(Path page, int width) {
        setWidth(width);
        setColours("light");
        browser.forgetEvents();
        browser.call("Page.navigate", Map.of("url", page.toUri().toString()));
        browser.await("Page.loadEventFired");
    }

    void setWidth(int width) {
        browser.call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", HEIGHT, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Sets the system's scheme to "light" or "dark". */
    void setColours(String scheme) {
        browser.call(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    /** Returns the script errors, and whatever the content security policy has blocked. */
    List<String> console() {
        return Stream.of("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded")
                .flatMap(event -> browser.events(event).stream())
                .map(JsonNode::toString)
                .toList();
    }

    JsonNode evaluate(String script) {
        JsonNode reply =
                browser.call(
                        "Runtime.evaluate",
                        Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
        assertFalse(reply.has("exceptionDetails"), reply::toString);
        return reply.get("result").path("value");
    }

    /** Returns an expression of {@code it}, for each element that a selector finds. */
    List<String> each(String selector, String expression) {
        List<String> values = new ArrayList<>();
        evaluate(
                        "[...document.querySelectorAll(%s)].map((it) => %s)"
                                .formatted(quoted(selector), expression))
                .forEach(value -> values.add(value.asText()));
        return values;
    }

    /** Returns the visible text of each element that a selector finds. */
    List<String> texts(String selector) {
        return each(selector, "it.innerText");
    }

    String text(String selector) {
        return String.join("\n", texts(selector));
    }

    /**
     * Returns the text of those elements that can be seen whole and uncovered, with no scrolling.
     */
    List<String> textsInView(String selector) {
        String ifSeen =
                """
                [[1, 1], [-1, -1]].every(([right, down]) => {
                  const box = it.getBoundingClientRect();
                  const x = box.x + box.width / 2 + right * (box.width / 2 - 2);
                  const y = box.y + box.height / 2 + down * (box.height / 2 - 2);
                  return it.contains(document.elementFromPoint(x, y));
                }) ? it.innerText : ""
                """;
        return each(selector, ifSeen).stream().filter(text -> !text.isEmpty()).toList();
    }

    /** Returns what a screen reader would call the element that has the focus. */
    String focus() {
        return String.join("", each(":focus", "it.ariaLabel ?? it.innerText"));
    }

    void scrollTo(String selector) {
        evaluate("document.querySelector(%s).scrollIntoView()".formatted(quoted(selector)));
    }

    void press(Key key) {
        for (String type : List.of("keyDown", "keyUp")) {
            browser.call(
                    "Input.dispatchKeyEvent",
                    Map.of(
                            "type",
                            type,
                            "key",
                            key.name,
                            "windowsVirtualKeyCode",
                            key.code,
                            "text",
                            key.text));
        }
    }

    /** Presses Tab until the focus is on something whose name starts so. */
    void tabTo(String name) {
        for (int presses = 0; presses < 60 && !focus().startsWith(name); presses++) {
            press(Key.TAB);
        }
        assertTrue(focus().startsWith(name), "Tab does not reach " + name);
    }

    void type(String text) {
        for (String letter : text.split("", -1)) {
            browser.call("Input.dispatchKeyEvent", Map.of("type", "char", "text", letter));
        }
    }

    /** Presses the browser's Back button. */
    void back() {
        JsonNode history = browser.call("Page.getNavigationHistory", Map.of());
        JsonNode before = history.get("entries").get(history.get("currentIndex").asInt() - 1);
        browser.call("Page.navigateToHistoryEntry", Map.of("entryId", before.get("id")));
    }

    void click(String selector) {
        JsonNode spot = pointAt(selector, 0.5);
        for (String type : List.of("mousePressed", "mouseReleased")) {
            browser.call(
                    "Input.dispatchMouseEvent",
                    Map.of(
                            "type",
                            type,
                            "x",
                            spot.get(0),
                            "y",
                            spot.get(1),
                            "button",
                            "left",
                            "clickCount",
                            1));
        }
    }

    /** Moves the mouse to a share of an element's width. */
    void hover(String selector, double across) {
        JsonNode spot = pointAt(selector, across);
        browser.call(
                "Input.dispatchMouseEvent",
                Map.of("type", "mouseMoved", "x", spot.get(0), "y", spot.get(1)));
    }

    /** Waits for what the page does a moment after its cause, and fails if that never comes. */
    void await(String selector, String expression, String start) {
        String script =
                """
                (async () => {
                  for (let frame = 0; frame < 1200; frame++) {
                    const found = [...document.querySelectorAll(%s)];
                    if (found.some((it) => String(%s).startsWith(%s))) return true;
                    await new Promise(requestAnimationFrame);
                  }
                })()
                """;
        assertTrue(
                evaluate(script.formatted(quoted(selector), expression, quoted(start))).asBoolean(),
                () -> "no \"" + start + "\" in " + each(selector, expression));
    }

    void awaitText(String selector, String start) {
        await(selector, "it.innerText", start);
    }

    private JsonNode pointAt(String selector, double across) {
        return evaluate(
                """
                ((it) => {
                  it.scrollIntoView({ block: "nearest" });
                  const box = it.getBoundingClientRect();
                  return [box.x + box.width * %s, box.y + box.height * 0.4];
                })(document.querySelector(%s))
                """
                        .formatted(across, quoted(selector)));
    }

    private static String quoted(String text) {
        return new TextNode(text).toString();
    }
}
