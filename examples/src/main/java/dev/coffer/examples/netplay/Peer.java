package dev.coffer.examples.netplay;

import dev.coffer.Checksum;
import dev.coffer.save.LoadOptions;
import dev.coffer.save.Saves;
import dev.coffer.table.History;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;

/**
 * One of two players. The host plays alone at first, and then sends the guest a save. From there on
 * they send only their moves. A move arrives a few frames late, so each guesses that the other
 * repeats the last one, and rolls back when that was wrong.
 */
public final class Peer {
    public static final int JOIN_FRAME = 500;
    public static final int FRAMES = 2000;

    private static final int DELAY = 3;
    private static final int HOST = 0;
    private static final int TIMEOUT_MILLIS = 60_000;

    /** A save comes from a stranger, so it may take no more than the game can need. */
    private static final LoadOptions FROM_PEER = LoadOptions.STRICT.limit(1 << 20);

    private final History history = new History(DELAY + 1);
    private final Arena arena = history.track(new Arena(), Arena::new);
    private final int[][] moves = new int[Arena.PLAYERS][FRAMES];
    private final DataInputStream in;
    private final DataOutputStream out;
    private final int self;
    private int rollbacks;

    /**
     * How a game went for one peer.
     *
     * @param checksum covers every frame since the guest joined
     * @param othersChecksum is equal if the two stayed in step
     */
    public record Ending(int rollbacks, long checksum, long othersChecksum) {}

    private Peer(Socket socket, int self) throws IOException {
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(TIMEOUT_MILLIS);
        this.in = new DataInputStream(socket.getInputStream());
        this.out = new DataOutputStream(socket.getOutputStream());
        this.self = self;
    }

    /** Plays alone up to the join, sends the state, and plays on with the guest. */
    public static Ending host(Socket guest) throws IOException {
        Peer peer = new Peer(guest, HOST);
        for (int frame = 0; frame < JOIN_FRAME; frame++) {
            peer.moves[HOST][frame] = peer.choose(frame);
            peer.play(frame);
        }
        Saves.write(peer.history, peer.out);
        return peer.playTogether();
    }

    /** Receives the state, and plays on with the host. */
    public static Ending join(Socket host) throws IOException {
        Peer peer = new Peer(host, 1 - HOST);
        Saves.read(peer.in, peer.history, FROM_PEER);
        return peer.playTogether();
    }

    private Ending playTogether() throws IOException {
        int[] theirs = moves[1 - self];
        long checksum = Checksum.START;
        for (int frame = JOIN_FRAME; frame < FRAMES + DELAY; frame++) {
            int late = frame - DELAY;
            if (late >= JOIN_FRAME) {
                correct(late, Math.min(frame, FRAMES), in.readUnsignedByte());
                // No guess lies before this frame any more.
                checksum = Checksum.add(checksum, history.checksum(late));
            }
            if (frame < FRAMES) {
                moves[self][frame] = choose(frame);
                out.writeByte(moves[self][frame]);
                theirs[frame] = theirs[frame - 1];
                play(frame);
            }
        }
        checksum = Checksum.add(checksum, history.checksum());
        out.writeLong(checksum);
        return new Ending(rollbacks, checksum, in.readLong());
    }

    /**
     * Takes the other's real move for a frame, and plays again from there if the guess was wrong.
     */
    private void correct(int late, int end, int move) {
        if (move != moves[1 - self][late]) {
            rollbacks++;
            history.restore(late);
            for (int frame = late; frame < end; frame++) {
                moves[1 - self][frame] = move;
                play(frame);
            }
        }
    }

    private void play(int frame) {
        history.save(frame);
        for (int player = 0; player < Arena.PLAYERS; player++) {
            arena.step(frame, player, moves[player][frame]);
        }
    }

    /** Stands for a person, who holds each key down for a few frames. */
    private int choose(int frame) {
        long whim = Checksum.add(Checksum.add(Checksum.START, self), frame / 5);
        return (int) (whim >>> 40) % Arena.MOVES;
    }
}
