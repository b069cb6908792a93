package ac.motion.api.asset;

import java.util.List;

/** The trees and rocks that may stand around one terrain vertex. */
public final class Scene {
    private final int id;
    private final List<SceneObject> objects;

    private Scene(int id, List<SceneObject> objects) {
        this.id = id;
        this.objects = List.copyOf(objects);
    }

    /** The scene with these rules. */
    public static Scene of(int id, List<SceneObject> objects) {
        return new Scene(id, objects);
    }

    /** The scene's id. */
    public int id() {
        return id;
    }

    /** The rules. Each one's index is part of what decides where its objects stand. */
    public List<SceneObject> objects() {
        return objects;
    }
}
