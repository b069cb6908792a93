package ac.motion.cli.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One row, as spreadsheets save it. */
class TraceFileTest {
    private static final Map<Double, Vector3d> ROW = Map.of(1.5, new Vector3d(192 + 10.25, 384 + 3, -2.5));

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "t,id,cell,x,y,z\n1.5,7,0x01020001,10.25,3,-2.5",
                "\"t\",\"id\",\"cell\",\"x\",\"y\",\"z\"\r\n\"1.5\",\"7\",\"0x01020001\",\"10.25\",\"3\",\"-2.5\"\r\n",
                "t;id;cell;x;y;z\n1.5;7;0x01020001;10.25;3;-2.5\n",
                "t;id;cell;x;y;z\n1,5;7;0x01020001;10,25;3;-2,5\n",
                "\"t\";\"id\";\"cell\";\"x\";\"y\";\"z\"\n1,5;7;\"0x01020001\";10,25;3;-2,5\n",
                "t,id,cell,x,y,z\n\"1,5\",7,0x01020001,\"10,25\",3,\"-2,5\"\n",
                "t\tid\tcell\tx\ty\tz\r1.5\t7\t0x01020001\t10.25\t3\t-2.5\r",
                "note,Z,Y,X,Cell,ID,T\n\"two\nlines, and; more\",-2.5,3,1.025E+01,16908289,0x7,1.5\n",
                "sep=;\nThe truth;;;;;\n\n t ; id ; cell ; x ; y ; z ;\n;;;;;\n1.5; 7; 0x01020001; 10.25; 3; -2.5;\n;;\n"
            })
    void everyDialectGivesTheSameRow(String text) throws IOException {
        assertThat(read(text, "UTF-8").samples(7)).isEqualTo(ROW);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkTellsTheEncoding(String encoding) throws IOException {
        String text = "\uFEFFt\tid\tcell\tx\ty\tz\r\n1.5\t7\t0x01020001\t10.25\t3\t-2.5\r\n";

        assertThat(read(text, encoding).samples(7)).isEqualTo(ROW);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            t;id;cell;x;y;z/1,234;7;0x01020001;10.25;3;2 | :2: x has a decimal point, but an earlier number has a comma
            t,id,cell,x,y,z/1,5,7,0x01020001,10,25,3,2   | :2: the row has 8 columns, but the header has 6
            t,id,cell,x,y,z,X/1,7,0x01020001,1,1,1,1     | :1: the header has two columns named x
            t,id,cell,x,y,z/1,1.34E+09,0x01020001,1,1,1  | :2: id is not a 32-bit id
            t,id,cell,x,y,z/1,7,0x01020001,1f,1,1        | :2: x is not a number
            """)
    void whatCouldBeMisreadIsRefused(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('/', '\n'), "UTF-8")).hasMessageContaining("truth.csv" + message);
    }

    private Tracks read(String text, String encoding) throws IOException {
        return TraceFile.read(Files.writeString(folder.resolve("truth.csv"), text, Charset.forName(encoding)));
    }
}
