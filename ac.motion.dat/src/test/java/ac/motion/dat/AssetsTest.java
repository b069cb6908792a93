package ac.motion.dat;

import static ac.motion.api.command.MotionCommand.INVALID;
import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.READY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.Box;
import ac.motion.api.asset.Building;
import ac.motion.api.asset.BuildingPortal;
import ac.motion.api.asset.HookType;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Plane;
import ac.motion.api.asset.Scene;
import ac.motion.api.asset.SceneObject;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;
import ac.motion.api.asset.StaticObject;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.Frame;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The assets of the synthetic world, against the figures that it was made from. */
class AssetsTest {
    private final GameFiles files = GameFiles.open(Install.FIXTURES);

    @Test
    void theHumanWalksByRootMotion() {
        MotionTable table = files.table(0x09000001);
        AnimationRange walk = table.cycle(NON_COMBAT, MotionCommand.named("WalkForward"))
                .animations()
                .get(0);

        assertThat(table.defaultStyle()).isEqualTo(NON_COMBAT);
        assertThat(table.defaultSubstate(NON_COMBAT)).isEqualTo(READY);
        assertThat(walk.highFrame()).isEqualTo(35);
        assertThat(walk.animation().rootMotion(7).y() * walk.frameRate()).isCloseTo(2.6017f, within(1e-4f));
    }

    @Test
    void motionsKeepTheirFlagsMovementAndHooks() {
        MotionTable table = files.table(0x09000001);
        MotionData turn = table.cycle(NON_COMBAT, MotionCommand.named("TurnRight"));
        MotionData attack = table.link(MotionCommand.named("HandCombat"), READY, MotionCommand.named("AttackHigh1"));

        assertThat(turn.omega().z()).isEqualTo(-1.5f);
        assertThat(turn.onlyFromDefault()).isTrue();
        assertThat(turn.clearsModifiers()).isFalse();
        assertThat(table.cycle(NON_COMBAT, MotionCommand.named("Dead")).clearsModifiers())
                .isTrue();
        assertThat(table.modifier(NON_COMBAT, MotionCommand.named("SideStepRight"))
                        .velocity()
                        .x())
                .isEqualTo(1.2f);
        assertThat(table.link(NON_COMBAT, INVALID, MotionCommand.named("Twitch1")))
                .isNotNull();
        assertThat(attack.animations().get(0).animation().hooks(11))
                .extracting(AnimationHook::type)
                .contains(HookType.ATTACK);
    }

    @Test
    void theDoorsPartSwingsAQuarterTurn() {
        Animation swing = files.table(0x09000004)
                .cycle(NON_COMBAT, MotionCommand.named("On"))
                .animations()
                .get(0)
                .animation();

        assertThat(swing.partFrame(0, 0, new Frame()).qw()).isCloseTo(1, within(1e-6f));
        assertThat(swing.partFrame(15, 0, new Frame()).qw()).isCloseTo(0.707107f, within(1e-5f));
        assertThat(files.setup(0x02000015).hasPhysicsTree()).isTrue();
    }

    @Test
    void setupsHaveTheirShapesAndPoses() {
        Setup human = files.setup(0x02000001);

        assertThat(human.partCount()).isEqualTo(34);
        assertThat(human.spheres()).extracting(Sphere::z).containsExactly(0.475f, 1.35f);
        assertThat(List.of(human.height(), human.radius(), human.stepUpHeight(), human.stepDownHeight()))
                .containsExactly(1.835f, 0.6788225f, 0.6f, 1.5f);
        assertThat(human.allowsFreeHeading()).isTrue();
        assertThat(human.hasPhysicsTree()).isFalse();
        assertThat(human.defaultTable()).isEqualTo(0x09000001);
        assertThat(human.holdingLocation(1).part()).isEqualTo(15);
        assertThat(human.placementFrame(Setup.RESTING, 0).y()).isEqualTo(0.1015625f);
        assertThat(human.part(0).ball().radius()).isEqualTo(0.116f);
        assertThat(files.setup(0x02000012).cylinders()).singleElement().hasToString("Cylinder[0.0 0.0 0.0 0.75 4.0]");
    }

    @Test
    void aBareMeshIsASetupOfOnePart() {
        Setup lowBox = files.setup(0x01000101);
        PhysicsNode inside = lowBox.part(0).physicsTree();
        while (!inside.isLeaf()) {
            inside = inside.plane().distance(0, 0, 0.2) < 0 ? inside.negative() : inside.positive();
        }

        assertThat(lowBox.sortingSphere().radius()).isEqualTo(2.836f);
        assertThat(lowBox.part(0).box())
                .extracting(Box::minX, Box::maxY, Box::maxZ)
                .containsExactly(-2f, 2f, 0.4f);
        assertThat(inside.isSolid()).isTrue();
        assertThat(inside.polygons()).hasSize(6).allMatch(face -> face.plane().distance(0, 0, 0.2) < -0.19);
    }

    @Test
    void heightsGoThroughTheTableWithTheFirstIndexEast() {
        Landblock hills = files.landblock(0xAAB40001);

        assertThat(List.of(hills.height(1, 2), hills.height(2, 1), hills.height(5, 6)))
                .containsExactly(28f, 26f, 30f);
        assertThat(files.landblock(0xB4B40001).height(8, 8)).isEqualTo(700);
        assertThat((files.landblock(0xB2B40001).terrain(3, 3) >> 2) & 31).isEqualTo(17);
    }

    @Test
    void aBlockHasItsPropsBuildingsAndRestrictions() {
        Landblock town = files.landblock(0xA8B4002E);
        Building house = town.buildings().get(0);

        assertThat(town.statics()).hasSize(8);
        assertThat(town.interiorCount()).isEqualTo(2);
        assertThat(house.frame().heading()).isCloseTo(270, within(1e-3f));
        assertThat(house.portals()).extracting(BuildingPortal::cell).containsExactly(0xA8B40100);
        assertThat(files.interior(0xA8B40100).portals().get(0).leadsOutside()).isTrue();
        assertThat(files.interior(0xA8B40100).seenOutside()).isTrue();
        assertThat(files.landblock(0x01AB0100).restriction(0x01AB0108)).isEqualTo(0x701AB001);
        assertThat(files.interior(0x01AB0108).restriction()).isEqualTo(0x701AB001);
        assertThat(files.interior(0x01AB0105).statics())
                .extracting(StaticObject::setupId)
                .containsExactly(0x02000012);
    }

    @ParameterizedTest
    @CsvSource({"0x01AB0100, 0x01AB0101, 15, -10, 1", "0x01AB0101, 0x01AB0100, 15, -10, -1"})
    void portalsFaceOutOfTheirRooms(int from, int to, float x, float y, float outward) {
        InteriorCell room = files.interior(from);
        Plane doorway = room.portals().stream()
                .filter(portal -> portal.cell() == to)
                .findFirst()
                .orElseThrow()
                .plane();
        Vector3f inside = room.frame()
                .toOwnAxes(x - outward - room.frame().x(), y - room.frame().y(), 1, new Vector3f());

        assertThat(doorway.distance(inside.x, inside.y, inside.z)).isCloseTo(-1, within(1e-4));
        assertThat(room.volume()).hasSize(6).allMatch(wall -> wall.distance(inside.x, inside.y, inside.z) > 0);
        assertThat(room.visibleCellCount()).isEqualTo(8);
        assertThat(room.visibleCell(0)).isEqualTo(to);
    }

    @Test
    void aTerrainWordChoosesScenesWhateverItsRoadBits() {
        List<Scene> scenes = files.scenes(0x0807);
        SceneObject tree = scenes.get(0).objects().get(0);

        assertThat(scenes).extracting(Scene::id).containsExactly(0x12000001, 0x12000002);
        assertThat(List.of(tree.frequency(), tree.displaceX(), tree.minScale(), tree.maxScale(), tree.minSlope()))
                .containsExactly(0.6f, 4f, 0.8f, 1.5f, 0.9f);
        assertThat(files.scenes(0x0004)).isEmpty();
    }

    @Test
    void whatIsAbsentOrOfAnotherTypeIsNull() {
        assertThat(files.table(0x09000099)).isNull();
        assertThat(files.table(0x02000001)).isNull();
        assertThat(files.setup(0x09000001)).isNull();
        assertThat(files.setup(0x01009999)).isNull();
        assertThat(files.landblock(0xA7B40001)).isNull();
        assertThat(files.landblock(0xFFFF0001)).isNull();
        assertThat(files.interior(0xA8B4FFFE)).isNull();
        assertThat(files.interior(0xA8B40102)).isNull();
    }
}
