package ac.motion.cli.viewer;

import ac.motion.cli.Run;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** Makes pages with the command, and reads their data back. */
final class Pages {
    static final String HOSTILE_NAME = "</script><img src=x onerror=alert(1)>";

    /** The own player runs east past the props at 4 m/s from 1 s, and at 6 s is teleported into the dungeon. */
    static final String JOURNEY = """
            {"t":0,"type":"spawn","id":2,"name":%s,"cell":"0xA8B40014","pos":[52,78,20.005],"setup":"0x02000001"}
            {"t":0,"type":"spawn","id":1,"name":"Walker","player":true,"cell":"0xA8B4000C","pos":[40,74,20.005],"heading":90,"setup":"0x02000001"}
            {"t":0,"type":"viewer","id":1}
            {"t":1,"type":"motion","id":1,"forward":"RunForward"}
            {"t":3,"type":"position","id":1,"cell":"0xA8B4000C","pos":[47.9,74.5,20.005],"heading":90}
            {"t":6,"type":"motion","id":1}
            {"t":6,"type":"position","id":1,"cell":"0x01AB0100","pos":[10,-10,0.005],"seq":{"teleport":1,"position":9}}
            {"t":8,"type":"remove","id":2}
            {"t":10,"type":"end"}
            """.formatted(Json.quote(HOSTILE_NAME));

    /** A drudge is corrected by 6 m and by 3 m, a rat three times by little, and a player claims a leap. */
    static final String SKIRMISH = """
            {"t":0,"type":"spawn","id":1,"name":"Drudge","cell":"0xA8B4000C","pos":[40,74,20]}
            {"t":0,"type":"spawn","id":2,"name":"Rat","cell":"0xA8B4000C","pos":[40,80,20]}
            {"t":0,"type":"spawn","id":3,"name":"Cheat","player":true,"cell":"0xA8B4000C","pos":[30,80,20]}
            {"t":0,"type":"skills","id":3,"run":100,"jump":100}
            {"t":1,"type":"turnTo","id":1,"target":2}
            {"t":1,"type":"report","id":3,"cell":"0xA8B4000C","pos":[30,80,20]}
            {"t":1,"type":"position","id":2,"cell":"0xA8B4000C","pos":[40.1,80,20]}
            {"t":2,"type":"position","id":2,"cell":"0xA8B4000C","pos":[40.2,80,20]}
            {"t":2,"type":"report","id":3,"cell":"0xA8B4003C","pos":[180,80,20]}
            {"t":3,"type":"position","id":2,"cell":"0xA8B4000C","pos":[40.3,80,20]}
            {"t":4,"type":"position","id":1,"cell":"0xA8B4000C","pos":[46,74,20],"seq":{"position":5}}
            {"t":5,"type":"position","id":1,"cell":"0xA8B4000C","pos":[30,74,20],"seq":{"position":4}}
            {"t":9,"type":"position","id":1,"cell":"0xA8B4000C","pos":[43,74,20],"seq":{"position":6}}
            {"t":10,"type":"end"}
            """;

    /** A human finds its way round a wall. */
    static final String DETOUR = """
            {"t":0,"type":"spawn","id":1,"cell":"0xA8B40015","pos":[60,100,20.005],"setup":"0x02000001"}
            {"t":0.25,"type":"navigate","id":1,"cell":"0xA8B40015","pos":[60,116,20]}
            {"t":3,"type":"end"}
            """;

    private Pages() {}

    /** Replays a log from standard input. */
    static Path replay(String log, Path page, Object... options) {
        Object[] args = Stream.concat(Stream.of("replay", "-", "--html", page), Stream.of(options))
                .toArray();
        Run.withInput(log.getBytes(StandardCharsets.UTF_8), args).result();
        return page;
    }

    static Json firstScene(Path page) throws IOException {
        return data(page).get("scenes").get(0);
    }

    static Json data(Path page) throws IOException {
        String html = Files.readString(page);
        int start = html.indexOf('>', html.indexOf("<script id=\"data\"")) + 1;
        byte[] packed = Base64.getDecoder().decode(html.substring(start, html.indexOf('<', start)));
        return Json.read(new GZIPInputStream(new ByteArrayInputStream(packed)));
    }
}
