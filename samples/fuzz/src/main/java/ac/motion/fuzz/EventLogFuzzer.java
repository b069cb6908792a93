package ac.motion.fuzz;

import ac.motion.log.EventLogException;
import ac.motion.log.EventLogReader;
import ac.motion.log.EventLogWriter;
import ac.motion.log.LogEntry;
import ac.motion.log.RecordedSettings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the input as an event log. An error must be one printable line, and all that is read must write back. */
public final class EventLogFuzzer {
    private static final Pattern CLEAR = Pattern.compile("fuzzed, line \\d+: [ -~]{1,2000}");

    /** The lines and fields that the reference scenarios lack. */
    private static final String MORE_LINES = """
            {"t":0,"type":"version","version":1}
            {"t":0,"type":"recording","profile":{"name":"smooth","locomotion":"none","correction":"snap",\
            "maxQuantum":0.1,"wholeFrames":true},"fixedStep":0.05,"maxEntities":9,"providers":["interp"]}
            {"t":0.5,"type":"frame"}
            {"t":0,"type":"spawn","id":1,"name":"Caf\\u00E9","placed":false,"parent":2,"slot":1,"controller":"host",\
            "omega":[0,0,1],"movement":{"type":"turnTo","target":2,"targetHeading":"NaN:0xFFC00001"},\
            "children":[{"id":3,"slot":1,"seq":{"instance":1}}],"seq":{"serverControl":65535}}
            {"t":0,"type":"motion","id":1,"firstStyle":"unchanged","stickTo":2,"unused":{"speed":-Infinity}}
            {"t":0,"type":"stance","id":1,"style":"0x8000003C","autonomous":true}
            {"t":0,"type":"moveTo","id":1,"nowhere":true}
            {"t":0,"type":"input","id":1,"run":"current","turnRun":false,"actions":[{"command":"Wave","stamp":1}]}
            {"t":0,"type":"report","id":1,"cell":1,"pos":[1,2,3],"rot":[0,0,0,1],"grounded":false}
            {"t":0,"type":"place","id":1,"cell":1,"pos":[1,2,3],"scatterAttempts":3,"scatterRange":2,"seed":-5}
            {"t":0,"type":"key","id":1,"kind":"press","command":"TurnLeft"}
            {"t":0,"type":"perform","id":1,"kind":"stopAll"}
            {"t":0,"type":"launch","id":1,"target":2,"speed":20}
            {"t":0,"type":"attach","id":1,"parent":2}
            {"t":0,"type":"state","id":1,"state":"0x400"}
            {"t":0,"type":"control","id":1,"controller":"keys"}
            {"t":0,"type":"sleep","cell":"0xA9B4FFFF","asleep":false}
            {"t":0,"type":"portal","seq":{"teleport":2}}
            """;

    private EventLogFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        byte[] written;
        try {
            written = rewrite(input);
        } catch (EventLogException refused) {
            if (!CLEAR.matcher(String.valueOf(refused.getMessage())).matches()) {
                throw new AssertionError("not a clear error", refused);
            }
            return;
        }
        if (!Arrays.equals(rewrite(written), written)) {
            throw new AssertionError("what was written reads back as something else");
        }
    }

    /** Every reference scenario, each further line alone, and one line in each encoding. */
    public static List<byte[]> seeds(Path fixtures) throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        try (Stream<Path> files = Files.list(fixtures.resolve("scenarios"))) {
            for (Path log : files.filter(file -> file.toString().endsWith(".jsonl"))
                    .sorted()
                    .toList()) {
                seeds.add(Files.readAllBytes(log));
            }
        }
        MORE_LINES.lines().forEach(line -> seeds.add(line.getBytes(StandardCharsets.UTF_8)));
        for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
            seeds.add("\uFEFF{\"t\":1,\"type\":\"end\"}\r\n".getBytes(encoding));
        }
        return seeds;
    }

    private static byte[] rewrite(byte[] log) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (EventLogReader reader = EventLogReader.open(new ByteArrayInputStream(log), "fuzzed")) {
            Optional<RecordedSettings> settings = reader.settings();
            try (EventLogWriter writer =
                    settings.isPresent() ? new EventLogWriter(out, settings.get()) : new EventLogWriter(out)) {
                for (LogEntry entry = reader.next(); entry != null; entry = reader.next()) {
                    writer.write(entry);
                }
            }
        }
        return out.toByteArray();
    }
}
