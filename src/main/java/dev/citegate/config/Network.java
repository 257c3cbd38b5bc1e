package dev.citegate.config;

import java.math.BigDecimal;

/** The chains that we sell on, with their USDC contracts. */
public enum Network {
  BASE_SEPOLIA(
      84532, "base-sepolia", "Base Sepolia", "0x036CbD53842c5426634e7929541eC2318f3dCF7e", "USDC"),
  BASE(8453, "base", "Base", "0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913", "USD Coin");

  public static final String USDC_DOMAIN_VERSION = "2";

  private static final int USDC_DECIMALS = 6;

  private final long chainId;
  private final String v1Name;
  private final String title;
  private final String usdc;
  private final String usdcDomainName;

  Network(long chainId, String v1Name, String title, String usdc, String usdcDomainName) {
    this.chainId = chainId;
    this.v1Name = v1Name;
    this.title = title;
    this.usdc = usdc;
    this.usdcDomainName = usdcDomainName;
  }

  /** From USDC's smallest units. */
  public static BigDecimal toDollars(long amount) {
    return BigDecimal.valueOf(amount, USDC_DECIMALS).stripTrailingZeros();
  }

  /** To USDC's smallest units. */
  public static long toAmount(BigDecimal dollars) {
    return dollars.movePointRight(USDC_DECIMALS).longValueExact();
  }

  public long chainId() {
    return chainId;
  }

  /** The CAIP-2 id, by which x402 v2 names it. */
  public String id() {
    return "eip155:" + chainId;
  }

  public String v1Name() {
    return v1Name;
  }

  public String title() {
    return title;
  }

  public String usdc() {
    return usdc;
  }

  /** The name in the token's EIP-712 domain. */
  public String usdcDomainName() {
    return usdcDomainName;
  }
}
