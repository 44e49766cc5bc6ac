package dev.coffer.config.wml;

import java.io.IOException;
import java.io.Serial;

/**
 * Defines the macros that the game has by the time it comes to a file or a folder.
 *
 * <p>The game preprocesses its own {@code _main.cfg} before any add-on, and keeps every macro that
 * is defined at the end. So this does the same, with the same defines. If the text to be read is a
 * part of the game's data, it stops there, since the text must not see its own macros.
 */
final class CoreMacros implements Calls.IncludeWatcher {
    private final Sources.Entry top;
    private final Sources.Entry macros;
    private boolean sawMacros;

    private static final class ReachedTop extends RuntimeException {
        @Serial private static final long serialVersionUID = 1;

        ReachedTop() {
            super(null, null, false, false);
        }
    }

    private CoreMacros(Sources.Entry top, Sources.Entry macros) {
        this.top = top;
        this.macros = macros;
    }

    static void define(
            Preprocessor preprocessor, Sources sources, Sources.Entry top, Warnings warnings)
            throws IOException {
        Sources.Entry macros = sources.findInData(Sources.CORE_MACROS);
        if (macros == null) {
            throw new WmlException(
                    Place.of(top.path().toString()),
                    "the core macros need the game's data root (--data), which holds core/macros");
        }
        Sources.Entry main = sources.findInData(Sources.MAIN);
        if (main == null || !new CoreMacros(top, macros).runUpToTop(preprocessor, main, warnings)) {
            // A data root may be only an extract of the game's.
            preprocessor.read(macros);
            Sources.Entry terrain = sources.findInData("core/terrain-graphics");
            if (terrain != null) {
                preprocessor.read(terrain);
            }
        }
    }

    /** Returns whether the run came to {@code core/macros}. */
    private boolean runUpToTop(Preprocessor preprocessor, Sources.Entry main, Warnings warnings)
            throws IOException {
        try {
            preprocessor.read(main, this);
        } catch (ReachedTop reached) {
            preprocessor.abandonText();
        } catch (WmlException broken) {
            // A campaign that is not installed must not stop a text that needs none of it.
            preprocessor.abandonText();
            warnings.add(
                    new Place(broken.file(), broken.line(), broken.chain()),
                    "the game's data loads only this far, so its later macros are missing: "
                            + broken.reason());
        }
        return sawMacros;
    }

    @Override
    public void beforeFile(Sources.Entry file) {
        sawMacros |= file.real().startsWith(macros.real());
        if (file.real().startsWith(top.real())) {
            throw new ReachedTop();
        }
    }
}
