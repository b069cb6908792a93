package ac.motion.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.event.MotionEvent;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadLineTest {
    private static final String ONE_PRINTABLE_LINE = "test\\.jsonl, line \\d+: [ -~]+";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hello | expected one JSON object a line, but found "hello"
            [{'t':1,'type':'end'}] | expected one JSON object a line
            {'t':1,'type':'end'}, | but "," follows it
            {'t':1,'type':'end' | the line ends before its JSON object does
            {'t':1,'type':'en | the line ends before its JSON object does
            {'t':1,5,'type':'end'} | not valid JSON at column 8
            {'t':1,'type':'end'] | not valid JSON at column 20
            {'type':'end'} | "t" is missing; found "type"
            {'t':'1','type':'end'} | "t" must be a number, but has "1"
            {'t':NaN,'type':'end'} | "t" must be a number, but has "NaN"
            {'t':0.5,'type':'end'} | "t" goes back from 1.0 to 0.5
            {'t':-1,'type':'end'} | from 0 to 30 days
            {'t':1.7e9,'type':'end'} | from 0 to 30 days
            {'t':1,'T':2,'type':'end'} | "T" is given twice
            {'t':1,'type':'version','version':2,'new':true} | has version 2, but this release reads up to version 1
            {'t':1,'type':'spwan','id':1} | unknown type "spwan"
            {'t':1,'type':'\\u001b[2J','id':1} | unknown type "\\u001B[2J"
            {'t':1,'type':'remove'} | "id" is missing
            {'t':1,'type':'remove','id':'50000001'} | "id" must be "0x" and
            {'t':1,'type':'remove','id':'0x150000001'} | "id" must be "0x" and
            {'t':1,'type':'remove','id':4294967296} | "id" must be a whole number
            {'t':1,'type':'remove','id':1.5} | "id" must be a whole number
            {'t':1,'type':'remove','id':1e999999999} | "id" must be a whole number
            {'t':1,'type':'remove','id':1,'seq':{'instance':65536}} | "seq.instance" must be a whole number from 0 to 65535
            {'t':1,'type':'remove','id':1,'seq':{'instanse':1}} | unknown field "instanse" in "seq"
            {'t':1,'type':'motion','id':1,'forwrd':'Ready'} | unknown field "forwrd"; the fields here are
            {'t':1,'type':'motion','id':1,'forward':'Rnu'} | "forward" must be a command
            {'t':1,'type':'motion','id':1,'forward':7} | not its index
            {'t':1,'type':'motion','id':1,'forwardSpeed':'NaN'} | "forwardSpeed" must be a finite number
            {'t':1,'type':'motion','id':1,'forwardSpeed':1e9} | forwardSpeed is 1.0E9, but must be from
            {'t':1,'type':'moveTo','id':1} | "target", or "cell" with "pos", is missing
            {'t':1,'type':'moveTo','id':1,'target':2,'forward':'Ready'} | unknown field "forward"
            {'t':1,'type':'turnTo','id':1,'heading':90} | "target" or "desiredHeading" is missing
            {'t':1,'type':'spawn','id':1} | "cell" is missing
            {'t':1,'type':'spawn','id':1,'cell':1,'pos':[1,2]} | "pos" must be a list of 3 numbers, but has a list of 2
            {'t':1,'type':'spawn','id':1,'cell':1,'pos':[1,2,1e39]} | "pos" must be a finite number
            {'t':1,'type':'spawn','id':1,'cell':65,'pos':[1,2,3]} | 0x00000041 is not a possible cell
            {'t':1,'type':'spawn','id':1,'cell':1,'pos':[1,2,3],'rot':[0,0,0,0]} | not of unit length
            {'t':1,'type':'spawn','id':1,'cell':1,'pos':[1,2,3],'rot':[1,0,0,0],'heading':0} | not both
            {'t':1,'type':'spawn','id':1,'cell':1,'pos':[1,2,3],'player':'yes'} | "player" must be true or false
            {'t':[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]} | past a limit: Document nesting depth (17)
            """)
    void namesThePlaceAndTheCause(String line, String cause) {
        assertThatThrownBy(() -> Logs.read("{'t':1,'type':'clear'}\n" + line))
                .isInstanceOf(EventLogException.class)
                .hasMessageStartingWith("test.jsonl, line 2: ")
                .hasMessageContaining(cause)
                .hasMessageNotContaining("`")
                .hasMessageMatching(ONE_PRINTABLE_LINE);
    }

    @Test
    void anEndlessLineIsRefusedWithoutBeingHeld() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return '{';
            }
        };

        assertThatThrownBy(() -> Logs.drain(EventLogReader.open(endless, "test.jsonl")))
                .hasMessage("test.jsonl, line 1: the line is longer than 1048576 characters");
    }

    @Test
    void noFieldOfAnyKindCanBeMisspeltUnnoticed() throws Exception {
        List<String> lines = new String(sampleOfEveryKind(2), StandardCharsets.US_ASCII)
                .lines()
                .toList();
        int tried = 0;
        for (String line : lines) {
            Matcher field = Pattern.compile("[{,]\"[a-zA-Z]+(?=\":)").matcher(line);
            while (field.find()) {
                byte[] misspelt = new StringBuilder(line)
                        .insert(field.end(), 'x')
                        .toString()
                        .getBytes(StandardCharsets.US_ASCII);
                assertThatThrownBy(() -> Logs.read(misspelt)).as(line).isInstanceOf(EventLogException.class);
                tried++;
            }
        }
        assertThat(tried).isGreaterThan(300);
    }

    @Test
    void randomDamageGivesEntriesOrAClearError() throws Exception {
        byte[] sound = sampleOfEveryKind(1);
        Random random = new Random(9);
        int refused = 0;
        for (int round = 0; round < 600; round++) {
            byte[] damaged = sound.clone();
            int at = random.nextInt(damaged.length);
            damaged[at] = random.nextBoolean() ? (byte) random.nextInt() : sound[random.nextInt(sound.length)];
            try {
                List<LogEntry> entries = Logs.read(damaged);
                assertThat(Logs.read(Logs.write(entries))).isEqualTo(entries);
            } catch (EventLogException e) {
                assertThat(e).hasMessageMatching(ONE_PRINTABLE_LINE);
                refused++;
            }
        }
        assertThat(refused).isBetween(300, 599);
    }

    private static byte[] sampleOfEveryKind(int each) throws Exception {
        ArbitraryEvents events = new ArbitraryEvents(4);
        List<LogEntry> entries = new ArrayList<>();
        for (Class<? extends MotionEvent> kind : ArbitraryEvents.kinds()) {
            for (int i = 0; i < each; i++) {
                entries.add(LogEntry.of(1, events.next(kind)));
            }
        }
        return Logs.write(entries);
    }
}
