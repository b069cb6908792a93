package ac.motion.dat.internal.container;

/** The two files that motion needs. */
public enum DataSet {
    PORTAL(1, "client_portal.dat", "portal.dat"),
    CELL(2, "client_cell_1.dat", "cell.dat");

    final int number;
    final String fileName;
    final String oldFileName;

    DataSet(int number, String fileName, String oldFileName) {
        this.number = number;
        this.fileName = fileName;
        this.oldFileName = oldFileName;
    }
}
