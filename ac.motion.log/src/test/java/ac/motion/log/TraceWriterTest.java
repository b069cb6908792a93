package ac.motion.log;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class TraceWriterTest {
    private static final String LOG = """
            {'t':0,'type':'spawn','id':'0x80000002','cell':'0x01AB0100','pos':[5.5,-70.25,-0.0],'heading':90}
            {'t':0,'type':'spawn','id':3,'placed':false}
            {'t':0,'type':'motion','id':'0x80000002','style':'Magic','forward':'Sitting'}
            """;

    @Test
    void writesARowForEachEntityInACell() throws IOException {
        assertThat(trace(LOG)).isEqualTo("""
                t,id,cell,x,y,z,heading,vx,vy,vz,contact,walkable,style,substate,anim,frame
                0.06250,0x80000002,0x01AB0100,5.50000,-70.25000,0.00000,90.00000,0.00000,0.00000,0.00000,1,1,\
                0x80000049,0x41000013,0x00000000,0.00000
                """);
    }

    @Test
    void losesNoRowBetweenBuffers() throws IOException {
        assertThat(trace(LOG + "{'t':100,'type':'end'}").lines())
                .hasSize(1601)
                .allMatch(row -> row.split(",", -1).length == 16);
    }

    private static String trace(String log) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (MotionWorld world = MotionWorld.builder().build();
                TraceWriter trace = new TraceWriter(out)) {
            Replay.atRate(16).run(Logs.open(log), world, trace::write);
        }
        return out.toString(StandardCharsets.US_ASCII);
    }
}
