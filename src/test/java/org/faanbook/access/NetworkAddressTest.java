package org.faanbook.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NetworkAddressTest {
  private static final NetworkAddress DOCKER =
      new NetworkAddress("172.17.0.1", "docker0", "docker0", false);

  @Test
  void onLinuxTheDefaultRouteWithTheLowestMetricWins() {
    String table =
        """
        Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
        tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
        enp3s0 00000000 0100000A 0003 0 0 20100 00000000 0 0 0
        wlan0 00000000 0101A8C0 0003 0 0 600 00000000 0 0 0
        docker0 000011AC 00000000 0001 0 0 0 0000FFFF 0 0 0
        """;

    assertThat(DefaultRoutes.parse(table)).containsExactly("wlan0", "enp3s0");
    assertThat(likeliest(table, DOCKER, real("10.0.0.5", "enp3s0"), real("192.168.1.23", "wlan0")))
        .isEqualTo("192.168.1.23");
  }

  @Test
  void onAMacAVpnThatHasTakenTheDefaultRouteIsPassedOver() {
    String table =
        """
        Destination        Gateway            Flags           Netif Expire
        default            link#22            UCSg            utun4
        default            192.168.1.1        UGScIg            en0
        127                127.0.0.1          UCS               lo0
        default            fe80::%en5         UGcIg             en5
        """;

    assertThat(DefaultRoutes.parse(table)).containsExactly("utun4", "en0");
    assertThat(
            likeliest(
                table,
                real("10.8.0.2", "utun4"),
                real("10.0.0.5", "en5"),
                real("192.168.1.23", "en0")))
        .isEqualTo("192.168.1.23");
  }

  @Test
  void onWindowsARouteIsKnownByItsAddressInAnyLanguage() {
    String table =
        """
        網路目的地 網路遮罩 閘道 介面 計量
              0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.23     35
         192.168.56.0    255.255.255.0          在連結上     192.168.56.1    281
              0.0.0.0          0.0.0.0      192.168.1.1  預設值
        """;
    NetworkAddress wsl =
        new NetworkAddress("172.20.0.1", "eth9", "Hyper-V Virtual Ethernet Adapter", false);
    NetworkAddress bridged =
        new NetworkAddress("192.168.1.23", "eth7", "Hyper-V Virtual Ethernet Adapter #2", false);

    assertThat(likeliest(table, wsl, real("10.0.0.5", "eth1"), bridged)).isEqualTo("192.168.1.23");
    assertThat(likeliest("", wsl, real("192.168.137.1", "wlan1"))).isEqualTo("192.168.137.1");
  }

  @Test
  void withoutARouteARealAdapterWinsAndAVirtualOneIsNeverUsed() {
    assertThat(likeliest("", DOCKER, real("169.254.3.4", "eth0"), real("192.168.0.9", "wlan0")))
        .isEqualTo("192.168.0.9");
    assertThat(NetworkAddress.likeliest(List.of(DOCKER), List.of())).isEmpty();
  }

  private static NetworkAddress real(String host, String adapter) {
    return new NetworkAddress(host, adapter, adapter, false);
  }

  private static String likeliest(String table, NetworkAddress... addresses) {
    return NetworkAddress.likeliest(List.of(addresses), DefaultRoutes.parse(table))
        .orElseThrow()
        .host();
  }
}
