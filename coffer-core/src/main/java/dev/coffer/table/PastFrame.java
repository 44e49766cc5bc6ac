package dev.coffer.table;

import dev.coffer.internal.difference.Comparison;
import dev.coffer.internal.difference.Moment;
import dev.coffer.internal.difference.Specimen;
import dev.coffer.internal.history.Track;
import dev.coffer.internal.history.Tracks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A frame that a history holds, for comparing its parts with the present. */
record PastFrame(Tracks tracks, List<Track> parts, long frame) implements Moment {
    @Override
    public <R extends @Nullable Object> R read(Object object, Function<Object, R> reader) {
        return tracks.read(object, frame, reader);
    }

    /** Returns the checksums of a part and of the parts within it, innermost first, by path. */
    Map<List<String>, Long> checksumsIn(int number) {
        Map<List<String>, Long> sums = new LinkedHashMap<>();
        past(number).addChecksums(List.of(Specimen.stepTo(number, parts.get(number).live())), sums);
        return sums;
    }

    /** The part's checksum must differ. The last argument follows each present value. */
    Difference differenceOf(int number, String inPresent) {
        Track part = parts.get(number);
        Specimen past = past(number);
        Specimen present = Specimen.ofPart(part.live(), NOW, tracks.checksum(part, false, 0));
        return new Difference(
                number, Comparison.ofPart(number, past, present, "in frame " + frame, inPresent));
    }

    private Specimen past(int number) {
        Track part = parts.get(number);
        return Specimen.ofPart(part.live(), this, tracks.checksum(part, true, frame));
    }
}
