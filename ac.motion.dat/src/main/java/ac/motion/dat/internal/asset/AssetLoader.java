package ac.motion.dat.internal.asset;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AssetException;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Mesh;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Polygon;
import ac.motion.api.asset.Scene;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.TableSource;
import ac.motion.api.space.CellId;
import ac.motion.dat.internal.container.Archive;
import ac.motion.dat.internal.container.DataSet;
import ac.motion.dat.internal.record.AnimationRecord;
import ac.motion.dat.internal.record.EnvCellRecord;
import ac.motion.dat.internal.record.EnvironmentRecord;
import ac.motion.dat.internal.record.Floats;
import ac.motion.dat.internal.record.GfxObjRecord;
import ac.motion.dat.internal.record.LandblockInfoRecord;
import ac.motion.dat.internal.record.LandblockRecord;
import ac.motion.dat.internal.record.MotionTableRecord;
import ac.motion.dat.internal.record.RecordType;
import ac.motion.dat.internal.record.RegionRecord;
import ac.motion.dat.internal.record.SceneRecord;
import ac.motion.dat.internal.record.SetupRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Turns the records of a pair of files into assets, on demand and through one cache. Thread-safe. */
public final class AssetLoader implements TableSource, GeometrySource {
    /** About how many bytes of objects one stored byte becomes. */
    private static final int GROWTH = 4;

    private final Archive portal;
    private final Archive cells;
    private final boolean commands2013;
    private final Consumer<AssetException> faults;
    private final AssetCache.Shelf<MotionTable> tables;
    private final AssetCache.Shelf<Animation> animations;
    private final AssetCache.Shelf<Setup> setups;
    private final AssetCache.Shelf<Mesh> meshes;
    private final AssetCache.Shelf<List<Optional<RoomShape>>> environments;
    private final AssetCache.Shelf<Floats> heightTables;
    private final AssetCache.Shelf<RegionRecord> regions;
    private final AssetCache.Shelf<Scene> scenes;
    private final AssetCache.Shelf<List<Scene>> scenesByTerrain;
    private final AssetCache.Shelf<Landblock> landblocks;
    private final AssetCache.Shelf<InteriorCell> interiors;

    /** The listener hears of each fault that loses only a piece of an asset. */
    public AssetLoader(
            Archive portal, Archive cells, long cacheBytes, boolean commands2013, Consumer<AssetException> faults) {
        this.commands2013 = commands2013;
        this.faults = faults;
        this.portal = portal;
        this.cells = cells;
        AssetCache cache = new AssetCache(cacheBytes);
        tables = cache.shelf(loader(portal, RecordType.MOTION_TABLE, this::decodeTable));
        animations = cache.shelf(this::loadAnimation);
        setups = cache.shelf(this::loadSetup);
        meshes = cache.shelf(loader(portal, RecordType.GFX_OBJ, this::decodeMesh));
        environments = cache.shelf(loader(portal, RecordType.ENVIRONMENT, this::decodeRooms));
        heightTables = cache.shelf(loader(portal, RecordType.REGION, AssetLoader::decodeHeights));
        regions = cache.shelf(loader(portal, RecordType.REGION, RegionRecord::read));
        scenes = cache.shelf(loader(portal, RecordType.SCENE, this::decodeScene));
        scenesByTerrain = cache.shelf(this::loadScenes);
        landblocks = cache.shelf(this::loadLandblock);
        interiors = cache.shelf(loader(cells, RecordType.ENV_CELL, this::decodeInterior));
    }

    @Override
    public @Nullable MotionTable table(int id) {
        return tables.get(id);
    }

    @Override
    public @Nullable Setup setup(int id) {
        return setups.get(id);
    }

    @Override
    public @Nullable Landblock landblock(int cell) {
        return landblocks.get(CellId.landblock(cell));
    }

    @Override
    public @Nullable InteriorCell interior(int cell) {
        return interiors.get(cell);
    }

    @Override
    public List<Scene> scenes(int terrainWord) {
        return Objects.requireNonNull(scenesByTerrain.get(terrainWord & Places.SCENERY_BITS));
    }

    /** Loads a record whole, with the parts that would otherwise wait for their first use. */
    public void loadWhole(DataSet file, int id) {
        switch (RecordType.of(file, id)) {
            case GFX_OBJ, SETUP -> setups.get(id);
            case ANIMATION -> {
                if (animations.get(id) != null) {
                    loadPartFrames(id);
                }
            }
            case MOTION_TABLE -> tables.get(id);
            case ENVIRONMENT -> environments.get(id);
            case SCENE -> scenes.get(id);
            case REGION -> regions.get(id);
            case LANDBLOCK -> landblocks.get(id);
            case LANDBLOCK_INFO -> cells.read(id, (entry, bytes) -> LandblockInfoRecord.read(id, bytes));
            case ENV_CELL -> interiors.get(id);
            case SURFACE, DEGRADE_INFO, ITERATION, OTHER -> {}
        }
    }

    private MotionTable decodeTable(int id, byte[] bytes) {
        Pieces pieces = piecesOf(portal, id);
        MotionTableRecord stored = Renumbering.toLatest(MotionTableRecord.read(id, bytes), commands2013, pieces);
        return Motions.table(id, stored, this::animationOrNull, pieces);
    }

    private AssetCache.@Nullable Sized<Animation> loadAnimation(int id) {
        if (RecordType.of(DataSet.PORTAL, id) != RecordType.ANIMATION) {
            return null;
        }
        return portal.read(id, (entry, bytes) -> {
            AnimationRecord stored = AnimationRecord.read(id, bytes);
            // Part frames take as much room decoded as stored, and may be asked for at any time.
            long size = bytes.length + 64L * stored.frameCount();
            return new AssetCache.Sized<>(
                    Motions.animation(id, stored, () -> loadPartFrames(id), piecesOf(portal, id)), size);
        });
    }

    private float[] loadPartFrames(int id) {
        Consumer<String> onInvalid =
                problem -> piecesOf(portal, id).report(problem + "; that part is put at the body's origin");
        return required(
                portal,
                id,
                portal.read(
                        id, (entry, bytes) -> AnimationRecord.read(id, bytes).partFrames(onInvalid)));
    }

    private AssetCache.@Nullable Sized<Setup> loadSetup(int id) {
        Mesh bare = RecordType.of(DataSet.PORTAL, id) == RecordType.GFX_OBJ ? meshes.get(id) : null;
        if (bare != null) {
            return new AssetCache.Sized<>(Setup.ofMesh(id, bare), 512);
        }
        return loader(portal, RecordType.SETUP, this::decodeSetup).apply(id);
    }

    private Setup decodeSetup(int id, byte[] bytes) {
        SetupRecord stored = SetupRecord.read(id, bytes);
        return Bodies.setup(
                id,
                stored,
                part -> Objects.requireNonNullElse(optional(meshes, part), Mesh.EMPTY),
                animationOrNull(stored.defaultAnimation()),
                piecesOf(portal, id));
    }

    private Mesh decodeMesh(int id, byte[] bytes) {
        return Bodies.mesh(GfxObjRecord.read(id, bytes), piecesOf(portal, id)).withFaces(() -> loadFaces(id));
    }

    private List<Polygon> loadFaces(int id) {
        return required(
                portal,
                id,
                portal.read(id, (entry, bytes) -> Bodies.faces(GfxObjRecord.read(id, bytes), piecesOf(portal, id))));
    }

    private List<Optional<RoomShape>> decodeRooms(int id, byte[] bytes) {
        Pieces pieces = piecesOf(portal, id);
        List<Optional<RoomShape>> rooms = new ArrayList<>();
        for (EnvironmentRecord.Shape shape : EnvironmentRecord.read(id, bytes).shapes()) {
            int index = rooms.size();
            rooms.add(pieces.orElse(
                    () -> "shape " + index, () -> Optional.of(RoomShape.of(shape, pieces)), Optional.empty()));
        }
        return rooms;
    }

    private static Floats decodeHeights(int id, byte[] bytes) {
        return RegionRecord.readLand(id, bytes).heights();
    }

    private Scene decodeScene(int id, byte[] bytes) {
        return Places.scene(id, SceneRecord.read(id, bytes), piecesOf(portal, id));
    }

    private AssetCache.Sized<List<Scene>> loadScenes(int terrainWord) {
        RegionRecord region = required(portal, RegionRecord.ID, regions.get(RegionRecord.ID));
        List<Scene> found = new ArrayList<>();
        for (int id : Places.sceneIds(region, terrainWord)) {
            Scene scene = optional(scenes, id);
            found.add(scene != null ? scene : Scene.of(id, List.of()));
        }
        return new AssetCache.Sized<>(List.copyOf(found), 8L * found.size());
    }

    private AssetCache.@Nullable Sized<Landblock> loadLandblock(int id) {
        return cells.read(id, (entry, bytes) -> {
            LandblockRecord terrain = LandblockRecord.read(id, bytes);
            Floats heights = required(portal, RegionRecord.ID, heightTables.get(RegionRecord.ID));
            Landblock.Builder block = Places.terrain(id, terrain, heights);
            long infoSize = terrain.hasInfo() ? addInfo(id, block) : 0;
            return new AssetCache.Sized<>(block.build(), GROWTH * (bytes.length + infoSize));
        });
    }

    /** A player's cell file holds only what the server has sent so far, so terrain may come without its info. */
    private long addInfo(int blockId, Landblock.Builder block) {
        int id = blockId - 1;
        Pieces pieces = piecesOf(cells, id);
        try {
            Integer size = cells.read(id, (entry, bytes) -> {
                Places.furnish(blockId, LandblockInfoRecord.read(id, bytes), block, pieces);
                return bytes.length;
            });
            if (size != null) {
                return size;
            }
            pieces.report("it is missing, so its landblock is bare");
        } catch (AssetException damage) {
            faults.accept(damage);
        }
        return 0;
    }

    private InteriorCell decodeInterior(int id, byte[] bytes) {
        EnvCellRecord stored = EnvCellRecord.read(id, bytes);
        List<Optional<RoomShape>> rooms =
                required(portal, stored.environment(), environments.get(stored.environment()));
        return Places.interior(id, stored, rooms, piecesOf(cells, id));
    }

    private @Nullable Animation animationOrNull(int id) {
        return optional(animations, id);
    }

    /** One of many records that an asset refers to. A fault in it should not cost the whole asset. */
    private <V> @Nullable V optional(AssetCache.Shelf<V> shelf, int id) {
        try {
            V asset = id == 0 ? null : shelf.get(id);
            if (asset == null && id != 0) {
                piecesOf(portal, id)
                        .report("this " + RecordType.of(DataSet.PORTAL, id).label()
                                + " is missing, and is left out of what refers to it");
            }
            return asset;
        } catch (AssetException e) {
            faults.accept(e);
            return null;
        }
    }

    private Pieces piecesOf(Archive file, int id) {
        return new Pieces(file.path(), id, faults);
    }

    private static <V> V required(Archive file, int id, @Nullable V asset) {
        if (asset == null) {
            throw new AssetException(file.path(), id, "it is missing, but other records depend on it");
        }
        return asset;
    }

    /** Loads records of one type; the id of any other type counts as absent. */
    private static <V> IntFunction<AssetCache.@Nullable Sized<V>> loader(
            Archive file, RecordType type, RecordDecoder<V> decoder) {
        return id -> RecordType.of(file.dataSet(), id) != type
                ? null
                : file.read(
                        id,
                        (entry, bytes) ->
                                new AssetCache.Sized<>(decoder.decode(id, bytes), (long) GROWTH * bytes.length));
    }

    @FunctionalInterface
    private interface RecordDecoder<V> {
        V decode(int id, byte[] bytes);
    }
}
