package rlab.runtime;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** Standard output, which tells the trace how much has been printed, and the report of an uncaught exception. */
final class Streams extends FileOutputStream implements Thread.UncaughtExceptionHandler {
    private Streams() {
        super(FileDescriptor.out);
    }

    static void install() {
        Streams streams = new Streams();
        System.setOut(new PrintStream(streams, true));
        Thread.setDefaultUncaughtExceptionHandler(streams);
    }

    @Override
    public void write(int part) throws IOException {
        write(new byte[] {(byte) part}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        super.write(bytes, offset, length);
        // The application adds its answers to the same file, so counting the bytes would not do.
        if (Calls.isFollowed() && !Thread.currentThread().isInterrupted()) {
            int printed = (int) getChannel().position();
            Records.begin('O', printed);
            Records.commit();
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable problem) {
        Records.noteLimit(Records.UNCAUGHT_EXCEPTION);
        List<StackTraceElement> own = new ArrayList<>();
        for (StackTraceElement element : problem.getStackTrace()) {
            if (!element.getClassName().startsWith("rlab.")) {
                own.add(element);
            }
        }
        problem.setStackTrace(own.toArray(new StackTraceElement[0]));
        System.err.print("Exception in thread \"" + thread.getName() + "\" ");
        problem.printStackTrace();
    }
}
