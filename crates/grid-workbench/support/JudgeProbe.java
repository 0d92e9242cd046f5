package judgeharness;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** What the probes in a Java program call. They are described in probes.rs of grid-judge. */
public final class JudgeProbe {
    private static final Path SETTING_FILE = Paths.get("judge-setting.txt");
    private static final int FIRST_REPORT = 256;
    private static final int MOST_SITES = 1 << 14;
    private static final long MEASURED_NANOSECONDS = 300_000_000;

    /** The number of the edit that is switched on. */
    public static int edit;

    private static int editedSite;
    private static JudgeProbe current;

    private final Set<String> states = new HashSet<>();
    private final long started = System.nanoTime();
    private final long mostSteps;
    /** Each site's count and time, or nothing if the run is not measured. */
    private final long[] counts;

    private final long[] nanoseconds;
    private long lastTime = started;
    private long steps;
    private long nextPause;
    private long notes;
    private int lastSite;

    private JudgeProbe(long mostSteps, boolean measures) {
        this.mostSteps = mostSteps;
        counts = new long[measures ? MOST_SITES : 0];
        nanoseconds = counts.clone();
        nextPause = measures ? 0 : FIRST_REPORT;
    }

    /** Reads the setting of the next run, if it has one. */
    static void start() throws IOException {
        if (Files.exists(SETTING_FILE)) {
            String[] setting =
                    new String(Files.readAllBytes(SETTING_FILE), StandardCharsets.UTF_8).split(" ");
            editedSite = Integer.parseInt(setting[0]);
            edit = Integer.parseInt(setting[1]);
            current = new JudgeProbe(Long.parseLong(setting[2]), setting[3].equals("1"));
        }
    }

    public static boolean at(int site) {
        if (++current.steps >= current.nextPause) {
            current.pause(site % MOST_SITES);
        }
        return site == editedSite;
    }

    public static void note(Object... state) {
        current.notes++;
        current.states.add(Arrays.deepToString(state));
    }

    /** Stands in for `System.exit`, which would end the harness too. */
    public static void exit(int status) {
        throw new Exit(status);
    }

    private void pause(int site) {
        if (steps >= mostSteps || lastTime - started > MEASURED_NANOSECONDS) {
            stop();
        } else if (counts.length == 0) {
            System.err.println("@@steps " + steps);
            nextPause = Math.min(2 * steps, mostSteps);
        } else {
            long now = System.nanoTime();
            nanoseconds[lastSite] += now - lastTime;
            counts[site]++;
            lastSite = site;
            lastTime = now;
        }
    }

    private void stop() {
        for (int site = 0; site < counts.length; site++) {
            if (counts[site] > 0) {
                System.err.println("@@site " + site + " " + counts[site] + " " + nanoseconds[site] / 1000);
            }
        }
        System.err.println("@@noted " + notes + " " + states.size());
        exit(1);
    }

    /** Ends a run. It is an error, so that the program's `catch (Exception e)` lets it through. */
    static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        final int status;

        Exit(int status) {
            super(null, null, false, false);
            this.status = status;
        }
    }
}
