package org.faanbook.hosting;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Named;
import org.faanbook.access.PublicUrl;
import org.faanbook.backup.Backups;

/** What the frame of every page warns organisers and administrators of. */
@Named
@ApplicationScoped
public class HostingWarnings {
  private final PublicUrl publicUrl;
  private final PhoneAddress address;
  private final Backups backups;

  HostingWarnings(PublicUrl publicUrl, PhoneAddress address, Backups backups) {
    this.publicUrl = publicUrl;
    this.address = address;
    this.backups = backups;
  }

  public boolean phonesCannotConnect() {
    return publicUrl.isLoopback();
  }

  public boolean addressChanged() {
    return address.recentChange().isPresent();
  }

  public boolean backupFailed() {
    return backups.failure().isPresent();
  }
}
