package nibblit.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

class OriginsTest {
    @Test
    void onlyTheMenuAmongOurClassesCountsAsARom() {
        assertEquals(
                List.of("nibblit.cli.Menu"),
                new ClassFileImporter()
                        .importPath("target/classes").stream()
                                .filter(JavaClass::isTopLevelClass)
                                .map(JavaClass::getName)
                                .filter(name -> name.startsWith("nibblit.")
                                        && !Origins.OURS.matcher(name).matches())
                                .toList());
    }
}
