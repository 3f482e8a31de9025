package org.faanbook;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.game.Referee;
import org.faanbook.release.JavaApi;
import org.faanbook.scoring.Pricing;
import org.faanbook.scoring.Scorer;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.faanbook");

  private static final List<String> PURE = JavaApi.PACKAGES;
  private static final List<String> SHARED =
      List.of("json", "journal", "projection", "access", "app", "api", "web", "spreadsheet");
  private static final List<String> FEATURES =
      List.of(
          "play",
          "clubs",
          "director",
          "imports",
          "league",
          "results",
          "books",
          "exports",
          "room",
          "joining",
          "signups",
          "disputes",
          "settling",
          "members",
          "admin",
          "archive",
          "lending",
          "backup",
          "hosting");
  private static final List<String> ENTRY_POINTS = List.of("http", "demo", "postgres", "cli");

  @Test
  void aPackageUsesOnlyThoseBeforeIt() {
    List<String> order =
        Stream.of(PURE, SHARED, FEATURES, ENTRY_POINTS).flatMap(List::stream).toList();
    classes().should().resideInAnyPackage(packages(order)).check(CODE);
    for (int index = 0; index < order.size() - 1; index++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(order.subList(index, index + 1)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(order.subList(index + 1, order.size())))
          .allowEmptyShould(true)
          .check(CODE);
    }
  }

  @Test
  void thePackagesInsideAFeatureHaveNoCycleEither() {
    slices().matching("org.faanbook.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void theSheetReadersStepsRunInOrderAndKnowNoDatabase() {
    List<String> steps = List.of("imports.file", "imports.cells", "imports.layout");
    for (int last = 1; last <= steps.size(); last++) {
      String[] soFar = packages(steps.subList(0, last));
      noClasses()
          .that()
          .resideInAnyPackage(soFar)
          .should()
          .dependOnClassesThat(
              JavaClass.Predicates.resideInAnyPackage(
                      "org.faanbook.imports..",
                      "org.faanbook.journal..",
                      "org.faanbook.projection..",
                      "jakarta..",
                      "java.sql..")
                  .and(JavaClass.Predicates.resideOutsideOfPackages(soFar)))
          .check(CODE);
    }
  }

  @Test
  void routesAndPagesLiveInFeatures() {
    classes()
        .that()
        .areAnnotatedWith(jakarta.ws.rs.Path.class)
        .should()
        .resideInAnyPackage(packages(FEATURES))
        .check(CODE);
  }

  @Test
  void onlyItsOwnPackageChangesARow() {
    List<JavaFieldAccess> writes =
        CODE.stream()
            .flatMap(type -> type.getFieldAccessesFromSelf().stream())
            .filter(
                access ->
                    access.getAccessType() == JavaFieldAccess.AccessType.SET
                        && access.getTargetOwner().getSimpleName().endsWith("Row"))
            .toList();

    assertThat(writes)
        .isNotEmpty()
        .allMatch(
            write ->
                write
                    .getOriginOwner()
                    .getPackageName()
                    .equals(write.getTargetOwner().getPackageName()));
  }

  @Test
  void theRulesOfTheGameKnowNoFrameworkAndNoClock() {
    classes()
        .that()
        .resideInAnyPackage(packages(PURE))
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("org.faanbook..", "java..", "org.jspecify..")
        .check(CODE);
    noClasses()
        .that()
        .resideInAnyPackage(packages(PURE))
        .should()
        .callMethod(Instant.class, "now")
        .orShould()
        .callMethod(LocalDate.class, "now")
        .orShould()
        .callMethod(UUID.class, "randomUUID")
        .check(CODE);
  }

  @Test
  void projectingNeverScores() {
    noClasses()
        .that()
        .resideInAnyPackage("org.faanbook.journal", "org.faanbook.projection", "..rows")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Scorer.class, Pricing.class, Referee.class)
        .check(CODE);
  }

  @Test
  void nothingIsHeldInFloatingPoint() {
    // A rating is an estimate, and moves no points or money.
    noFields()
        .that()
        .areDeclaredInClassesThat()
        .resideOutsideOfPackage("org.faanbook.league.rating")
        .should()
        .haveRawType(double.class)
        .orShould()
        .haveRawType(float.class)
        .check(CODE);
  }

  private static String[] packages(List<String> names) {
    return names.stream().map(name -> "org.faanbook." + name + "..").toArray(String[]::new);
  }
}
