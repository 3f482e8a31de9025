package org.faanbook.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleasedJavaApiTest {
  @TempDir Path folder;

  @Test
  void everySignatureThatAReleasePublishedIsStillThere() throws Exception {
    Set<String> now = JavaApi.ofThisBuild();
    assertThat(Release.all()).isNotEmpty();
    for (Release release : Release.all()) {
      List<String> released = Files.readAllLines(release.folder().resolve(JavaApi.FILE));
      assertThat(released).isNotEmpty();
      assertThat(JavaBreaks.between(released, now)).as(release.toString()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      public class A {}                      | class A {}                                | A is public class
      public class A {}                      | public final class A {}                   | A is public class
      public class A implements Cloneable {} | public class A {}                         | A extends Cloneable
      public record A(int x) {}              | public record A(int x, int y) {}          | new(int)
      public record A(List<Long> x) {}       | public record A(List<String> x) {}        | List<Long> x()
      protected void f() {}                  | void f() {}                               | protected void f()
      public static void f() {}              | public void f() {}                        | static void f()
      public void f(int... x) {}             | public void f(int[] x) {}                 | f(int...)
      public void f() {}                     | public void f() throws Exception {}       | void f()
      public <T> void f(T x) {}              | public <T extends Number> void f(T x) {}  | f(T)
      public static final int MAX = 1;       | public static final int MAX = 2;          | MAX = 1
      public enum A { X, Y }                 | public enum A { X }                       | order X Y
      public enum A { X, Y }                 | public enum A { Y, X, Z }                 | order X Y
      public interface A {}                  | public interface A { void f(); }          | requires public void f()
      public interface A {}                  | public interface A extends Runnable {}    | requires public void run()
      public interface A { default void f() {} } | public interface A { void f(); }      | requires public void f()
      """)
  void aBreakPlantedOnPurposeIsFound(String released, String now, String finding) throws Exception {
    assertThat(breaks(released, now)).anyMatch(each -> each.endsWith(finding));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      public class A {}                | public class A implements Cloneable { public int x; } public interface B { void f(); }
      public enum A { X, Y }           | public enum A { W, X, Z {}, Y }
      public record A(int x) {}        | public record A(int x, int y) { public A(int x) { this(x, 0); } }
      public interface A { void f(); } | public interface A { default void f() {} default void g() {} }
      public interface A { void f(); } | public interface A extends B {} public interface B { void f(); }
      void f() {} private int x;       | void g() {}
      public sealed interface A {} enum B implements A {} | public sealed interface A { int ordinal(); } enum B implements A {} enum C implements A {}
      """)
  void anAdditionOrAPrivateChangeIsNoBreak(String released, String now) throws Exception {
    assertThat(breaks(released, now)).isEmpty();
  }

  private List<String> breaks(String released, String now) throws Exception {
    return JavaBreaks.between(apiOf("released", released), apiOf("now", now));
  }

  private Set<String> apiOf(String version, String members) throws Exception {
    Path classes = Files.createDirectory(folder.resolve(version));
    Path source =
        Files.writeString(
            classes.resolve("Sample.java"),
            "package org.faanbook.sample; import java.util.List; public class Sample { %s }"
                .formatted(members));
    String out = classes.toString();
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", out, "-d", out, source.toString()))
        .isZero();
    return JavaApi.of(classes, List.of("sample"));
  }
}
