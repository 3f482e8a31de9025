package org.faanbook.hosting;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.faanbook.access.Administrators;
import org.faanbook.access.Allow;
import org.faanbook.access.Membership;
import org.faanbook.access.Person;
import org.faanbook.access.Right;
import org.faanbook.access.Role;
import org.faanbook.access.Viewer;
import org.faanbook.app.Paged;
import org.faanbook.app.Version;
import org.faanbook.backup.BackupSettings;
import org.faanbook.backup.Backups;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.ClubRow;
import org.faanbook.text.Message;
import org.faanbook.web.Frame;
import org.faanbook.web.Link;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The administrator's pages: the server and its backups, its clubs, and its people. */
@Path("/admin")
@Produces(PageRenderer.HTML)
public class AdminPages {
  private static final List<Link> TABS =
      List.of(
          Link.of("hosting.server", "/admin"),
          Link.of("hosting.clubs", "/admin/clubs"),
          Link.of("hosting.people", "/admin/people"));

  private final PageRenderer pages;
  private final Viewer viewer;
  private final Backups backups;
  private final BackupSettings folders;
  private final Verifications verifications;

  AdminPages(
      PageRenderer pages,
      Viewer viewer,
      Backups backups,
      BackupSettings folders,
      Verifications verifications) {
    this.pages = pages;
    this.viewer = viewer;
    this.backups = backups;
    this.folders = folders;
    this.verifications = verifications;
  }

  /** What this server is, and how much room it has. */
  public record ServerModel(String version, String address, List<DiskModel> disks) {}

  /** The room on the disk that holds the data or the backups. */
  public record DiskModel(Message label, String folder, String free, boolean low) {}

  /**
   * The backups, newest first.
   *
   * @param folder null if none are taken
   */
  public record BackupsModel(
      @Nullable String folder,
      List<BackupModel> files,
      @Nullable Message failure,
      @Nullable ZonedDateTime failedAt,
      String zone) {}

  /** One backup. */
  public record BackupModel(
      String file, ZonedDateTime takenAt, String size, boolean beforeUpgrade) {}

  /** One club, open or closed. */
  public record ClubModel(UUID id, String name, boolean closed, long events, List<String> owners) {}

  /** Somebody who signs in, with a line for each of their clubs. */
  public record PersonModel(
      UUID id, String name, boolean administrator, boolean self, List<Message> roles) {}

  @CheckedTemplate(basePath = "hosting")
  static class Templates {
    static native TemplateInstance server(Frame frame, ServerModel server, BackupsModel backups);

    static native TemplateInstance clubs(
        Frame frame, Paged<ClubModel> clubs, @Nullable VerificationModel check);

    static native TemplateInstance people(
        Frame frame,
        Paged<PersonModel> people,
        boolean mayHandOver,
        boolean mayRemove,
        long invitations);
  }

  @GET
  @Allow(Right.ADMINISTER)
  public String server() {
    List<DiskModel> disks =
        Stream.of(
                disk("hosting.data-disk", folders.dataFolder()),
                disk("hosting.backup-disk", folders.backupFolder()))
            .flatMap(Optional::stream)
            .toList();
    return pages.render(
        Templates.server(
            frame(),
            new ServerModel(Version.current().toString(), pages.url("/"), disks),
            backupsModel()));
  }

  @GET
  @Path("clubs")
  @Allow(Right.ADMINISTER)
  public String clubs(@RestQuery @Nullable String page) {
    return pages.show(
        () ->
            Templates.clubs(
                frame(),
                Paged.of(
                        ClubRow.<ClubRow>find("order by closed, lower(name), clubId"),
                        page,
                        Paged.DEFAULT_SIZE)
                    .map(AdminPages::club),
                verifications.latest().map(VerificationModel::of).orElse(null)));
  }

  @GET
  @Path("people")
  @Allow(Right.ADMINISTER)
  public String people(@RestQuery @Nullable String page) {
    UUID own = viewer.caller().person();
    return pages.show(
        () ->
            Templates.people(
                frame(),
                Paged.of(Administrators.people(), page, Paged.DEFAULT_SIZE)
                    .map(person -> person(person, own)),
                own != null && Person.get(own).passwordHash != null,
                Administrators.count() > 1,
                Administrators.openInvitations()));
  }

  private Frame frame() {
    return pages.outsideClubs(Message.of("hosting.title"), false).withTabs(TABS);
  }

  private BackupsModel backupsModel() {
    ZoneId zone = ZoneId.systemDefault();
    Optional<Backups.Failure> failure = backups.failure();
    return new BackupsModel(
        folders.backupFolder().map(Object::toString).orElse(null),
        backups.list().stream()
            .map(
                backup ->
                    new BackupModel(
                        backup.file(),
                        backup.takenAt().atZone(zone),
                        FileUtils.byteCountToDisplaySize(backup.bytes()),
                        backup.upgradedFrom() != null))
            .toList(),
        failure.map(Backups.Failure::reason).orElse(null),
        failure.map(last -> last.at().atZone(zone)).orElse(null),
        zone.getId());
  }

  private static Optional<DiskModel> disk(String label, Optional<java.nio.file.Path> folder) {
    return folder
        .flatMap(Disk::of)
        .map(
            disk ->
                new DiskModel(
                    Message.of(label),
                    disk.folder().toString(),
                    FileUtils.byteCountToDisplaySize(disk.freeBytes()),
                    disk.isLow()));
  }

  private static ClubModel club(ClubRow club) {
    return new ClubModel(
        club.clubId,
        club.name,
        club.closed,
        LogHead.<LogHead>findByIdOptional(club.clubId).map(head -> head.seq).orElse(0L),
        Membership.ofClub(club.clubId).stream()
            .filter(each -> each.role == Role.OWNER)
            .map(each -> Person.get(each.personId).name)
            .toList());
  }

  private static PersonModel person(Person person, @Nullable UUID own) {
    List<Message> roles =
        Membership.<Membership>list("personId = ?1 order by clubId", person.id).stream()
            .flatMap(
                each ->
                    ClubRow.<ClubRow>findByIdOptional(each.clubId).stream()
                        .map(
                            club ->
                                Message.of(
                                    "hosting.role-in",
                                    Message.of("role." + each.role.id()),
                                    club.name)))
            .toList();
    return new PersonModel(
        person.id, person.name, person.administrator, person.id.equals(own), roles);
  }
}
