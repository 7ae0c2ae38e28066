package rlab.runtime;

import java.util.concurrent.locks.LockSupport;

/** The stack of the thread that is followed. */
final class Calls {
    static final Frame OUTSIDE = new Frame();

    private static Frame top = OUTSIDE;
    private static int depth;
    private static int steps;
    private static volatile Thread followed = Thread.currentThread();
    /** The thread to go back to, once the one that has taken over returns from `handedOver`. */
    private static Thread interrupted;
    private static Frame handedOver;
    private static int waitsLeft = 100;

    static {
        Streams.install();
    }

    private Calls() {
    }

    static boolean isFollowed() {
        return Thread.currentThread() == followed;
    }

    static Frame top() {
        return top;
    }

    /** Many programs recurse in a second thread for its larger stack. It is followed while the first one waits. */
    private static synchronized boolean takesOver(Frame frame) {
        while (interrupted == null && followed.getState() == Thread.State.RUNNABLE && waitsLeft > 0) {
            waitsLeft--;
            LockSupport.parkNanos(1_000_000);
        }
        Thread.State state = followed.getState();
        if (interrupted != null || state != Thread.State.WAITING && state != Thread.State.TERMINATED) {
            return false;
        }
        interrupted = followed;
        handedOver = frame;
        followed = Thread.currentThread();
        return true;
    }

    private static synchronized void handBack() {
        while (top.hasEnded) {
            pop('X');
        }
        followed = interrupted;
        interrupted = null;
    }

    static void beginStep(Frame frame, boolean isOver) {
        Changes.write(frame, isOver);
        Records.commit();
        if (++steps > Records.MAX_STEPS) {
            Records.stopAt(Records.MAX_STEPS);
        }
    }

    static Frame enter(int function) {
        Frame frame = new Frame();
        if (!isFollowed() && !takesOver(frame)) {
            return frame;
        }
        if (depth == Records.MAX_DEPTH) {
            throw new StackOverflowError();
        }
        beginStep(top, top == OUTSIDE);
        depth++;
        frame.caller = top;
        frame.firstTouched = Changes.count();
        frame.isActive = true;
        top = frame;
        Records.begin('C', function);
        Records.put(0);
        return frame;
    }

    /** Whether the frame's probes count. It ends the calls above it that an exception has left unseen. */
    static boolean resume(Frame frame) {
        if (!frame.isActive || !isFollowed()) {
            return false;
        }
        while (top != frame) {
            pop('U');
        }
        return true;
    }

    private static void pop(char tag) {
        Records.begin(tag);
        Records.commit();
        depth--;
        top.isActive = false;
        top = top.caller;
    }

    static void leave(Frame frame, char tag) {
        if (!resume(frame)) {
            frame.hasEnded = true;
            return;
        }
        Changes.write(frame, true);
        pop(tag);
        if (frame == handedOver) {
            handBack();
        }
    }
}
